//! Serves the site, and shows any of its battles by playing it again.

use std::error::Error;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use tankard_arena::{Arena, Match, Settings};
use tankard_recording::{Recorder, Recording};

use super::Site;
use crate::Screening;
use crate::server::failure;

struct Served {
    site: Site,
    robot_folder: PathBuf,
    /// The arena, locked so that many clicks play one battle at a time.
    arena: Mutex<Arena>,
}

impl Site {
    /// A router that serves the site at `url`, and plays any battle that a visitor asks to see.
    pub fn router(self, url: &str, arena: Arena, robot_folder: PathBuf) -> Router {
        let front = Redirect::temporary(&format!("{url}/index.html"));
        Router::new()
            .route("/", get(|| async { front }))
            .route("/{name}", get(file))
            .route("/battles/{battle}", get(battle))
            .with_state(Arc::new(Served { site: self, robot_folder, arena: arena.into() }))
    }
}

async fn file(State(served): State<Arc<Served>>, Path(name): Path<String>) -> Response {
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    let text = served.site.file(&name, true).ok_or(StatusCode::NOT_FOUND);
    text.map(|text| ([(CONTENT_TYPE, media_type)], text)).into_response()
}

async fn battle(State(served): State<Arc<Served>>, Path(battle): Path<usize>) -> Response {
    match tokio::task::spawn_blocking(move || served.play(battle).map_err(failure)).await {
        Ok(page) => page.map(Html).into_response(),
        Err(panic) => failure(panic).into_response(),
    }
}

impl Served {
    fn play(&self, battle: usize) -> Result<String, Box<dyn Error>> {
        let league = &self.site.ranking.league;
        let battle = self.site.ranking.battles.get(battle).ok_or("There is no such battle.")?;
        let arena = self.arena.lock().unwrap_or_else(PoisonError::into_inner);
        let mut entrants = Vec::new();
        for place in &battle.places {
            entrants
                .push(league.load_entrant(place.entrant, &self.robot_folder)?.entrant().clone());
        }
        let settings = Settings {
            rules: league.conditions.rules.clone(),
            seed: battle.seed,
            ..Settings::default()
        };
        let scratch = tempfile::tempdir()?;
        let file = scratch.path().join("battle");
        let mut playing = Match::new(&arena, &entrants, &settings)?;
        let mut recorder = Recorder::create(&file, &entrants, &settings, &mut playing)?;
        while playing.step()? {
            recorder.add(&playing)?;
        }
        let result = playing.finish()?;
        if battle.repeatable && battle.score_difference(&result).is_some() {
            let version = league.conditions.rules_version;
            return Err(format!(
                "Played again here, this battle does not give its stored scores. It was played under rules version {version}, and this release plays {}.",
                result.rules_version
            )
            .into());
        }
        recorder.finish(&result)?;
        Ok(Screening::new(Recording::open(&file)?).html()?)
    }
}
