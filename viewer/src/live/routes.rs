//! What the page of a live battle may ask.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use tokio::sync::oneshot;

use super::{Advance, Shared};
use crate::page;
use crate::server::failure;

#[derive(Deserialize)]
struct Since {
    from: u32,
}

pub fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(front))
        .route("/rounds/{round}", get(round))
        .route("/advance", post(advance))
        .with_state(shared)
}

async fn front(State(shared): State<Arc<Shared>>) -> Html<String> {
    // A request for no turns is answered once there is a turn to show.
    carry_out(&shared, Advance { turns: 0, painting: Vec::new(), inputs: Vec::new() }).await;
    Html(page::render(&shared.state().info, &[]))
}

async fn round(
    State(shared): State<Arc<Shared>>,
    Path(round): Path<u32>,
    Query(since): Query<Since>,
) -> Response {
    let chunks = shared.state().history.round(round, since.from);
    chunks.map(|json| ([(CONTENT_TYPE, "application/json")], json)).map_err(failure).into_response()
}

async fn advance(State(shared): State<Arc<Shared>>, Json(advance): Json<Advance>) -> Response {
    carry_out(&shared, advance).await;
    Json(&shared.state().info.progress).into_response()
}

/// Returns at once if the battle is over.
async fn carry_out(shared: &Shared, advance: Advance) {
    let (page, done) = oneshot::channel();
    if shared.requests.send((advance, page)).is_ok() {
        done.await.ok();
    }
}
