//! A web server that only this machine can reach, and only with the address that it prints.

use std::fmt::Display;
use std::io;
use std::net::{Ipv4Addr, TcpListener};

use axum::Router;
use axum::http::StatusCode;
use axum::serve::ListenerExt;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

/// A web server on a loopback port, which answers only under a random address.
pub struct Server {
    listener: TcpListener,
    port: u16,
    token: String,
}

impl Server {
    /// Opens a port. With port 0, a free one is picked.
    pub fn bind(port: u16) -> io::Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Server { port: listener.local_addr()?.port(), listener, token: random_token() })
    }

    /// The address to open in a browser.
    pub fn url(&self) -> String {
        format!("http://{}:{}/{}", Ipv4Addr::LOCALHOST, self.port, self.token)
    }

    /// Serves until the process ends.
    pub fn run(self, router: Router) -> io::Result<()> {
        let refusal = (StatusCode::NOT_FOUND, "Open the whole address that tankard printed.");
        let app = Router::new().nest(&format!("/{}", self.token), router).fallback(refusal);
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            // A live battle sends a small answer for every frame, and none may be held back.
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), app).await
        })
    }
}

/// 144 bits from the operating system's generator.
pub fn random_token() -> String {
    let mut bytes = [0; 18];
    getrandom::fill(&mut bytes).expect("the system has a random generator");
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

/// The answer to a request that failed. The page shows the text as its notice.
pub fn failure(error: impl Display) -> (StatusCode, String) {
    (StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
}
