//! Shows a recording.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use tankard_arena::recording::{Error, Fault, Recording, pack};

use crate::page;
use crate::programme::Programme;
use crate::server::failure;

/// A recording that is ready to be watched.
pub struct Screening {
    recording: Recording,
    programme: Programme,
}

impl Screening {
    /// Replays the battle for exact figures. If it does not replay, its stored film is shown.
    pub fn new(mut recording: Recording) -> Screening {
        let notice = recording.refine().err().map(|error| match error.fault {
            Fault::OtherRules(version) => format!(
                "This battle was played under rules version {version}, so it is shown as it was filmed, with rounded figures."
            ),
            _ => "This recording does not replay to its own result. It is shown as it was filmed, unverified.".to_owned(),
        });
        let (setup, result) = (recording.setup(), recording.result());
        let mut programme = Programme::new(&setup.rules, &recording.roster(), result.seed);
        for (robot, identity) in programme.robots.iter_mut().zip(&setup.robots) {
            robot.paints = identity.painted;
        }
        recording.spans().iter().for_each(|&span| programme.progress.add(span));
        programme.progress.finish(result);
        programme.notice = notice;
        Screening { recording, programme }
    }

    /// Why the battle could not be verified, if so.
    pub fn notice(&self) -> Option<&str> {
        self.programme.notice.as_deref()
    }

    /// One document that holds the viewer and the whole battle.
    pub fn html(&self) -> Result<String, Error> {
        let rounds = self.programme.progress.rounds_begun().map(|round| {
            let json = serde_json::to_vec(&self.recording.round(round)?);
            Ok(pack(&json.expect("reels hold nothing that JSON refuses")))
        });
        Ok(page::render(&self.programme, &rounds.collect::<Result<Vec<_>, _>>()?))
    }

    /// What each such document starts with, which tells it from anyone else's page.
    pub fn html_start() -> &'static str {
        page::start()
    }

    /// Serves the page at `/`, and each round as it is needed. It can be nested under any path.
    pub fn router(self) -> Router {
        Router::new()
            .route("/", get(front))
            .route("/rounds/{round}", get(round))
            .with_state(Arc::new(self))
    }
}

async fn front(State(screening): State<Arc<Screening>>) -> Html<String> {
    Html(page::render(&screening.programme, &[]))
}

async fn round(State(screening): State<Arc<Screening>>, Path(round): Path<u32>) -> Response {
    screening.recording.round(round).map(Json).map_err(failure).into_response()
}
