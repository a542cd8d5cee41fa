//! Shows a recording.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use tankard_recording::{Error, Fault, Playback, Recording, deflate};

use crate::battle_info::BattleInfo;
use crate::page;
use crate::server::failure;

/// A recording that is ready to be watched.
pub struct Screening {
    playback: Playback,
    info: BattleInfo,
}

impl Screening {
    /// Replays the battle for exact figures. If it does not replay, its stored frames are shown.
    pub fn new(recording: Recording) -> Screening {
        let playback = Playback::new(recording);
        let recording = playback.recording();
        let notice = playback.replay_error().map(|error| match error.fault {
            Fault::OtherRules(version) => format!(
                "This battle was played under rules version {version}, so it is shown as it was stored, with rounded figures."
            ),
            _ => "This recording does not replay to its own result. It is shown as it was stored, unverified.".to_owned(),
        });
        let (setup, result) = (recording.setup(), recording.result());
        let mut info = BattleInfo::new(&setup.rules, &recording.roster(), result.seed);
        for (robot, recorded) in info.robots.iter_mut().zip(&setup.robots) {
            robot.paints = recorded.painted;
        }
        playback.spans().iter().for_each(|&span| info.progress.add(span));
        info.progress.finish(result);
        info.notice = notice;
        Screening { playback, info }
    }

    /// Why the battle could not be verified, if so.
    pub fn notice(&self) -> Option<&str> {
        self.info.notice.as_deref()
    }

    /// One document that holds the viewer and the whole battle.
    pub fn html(&self) -> Result<String, Error> {
        let rounds = self.info.progress.rounds_begun().map(|round| {
            let json = serde_json::to_vec(&self.playback.round(round)?);
            Ok(deflate(&json.expect("chunks hold nothing that JSON refuses")))
        });
        Ok(page::render(&self.info, &rounds.collect::<Result<Vec<_>, _>>()?))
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
    Html(page::render(&screening.info, &[]))
}

async fn round(State(screening): State<Arc<Screening>>, Path(round): Path<u32>) -> Response {
    screening.playback.round(round).map(Json).map_err(failure).into_response()
}
