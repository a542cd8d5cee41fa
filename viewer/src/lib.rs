//! The browser page that shows a battle, and its server.
//!
//! ```no_run
//! use tankard_arena::recording::Recording;
//! use tankard_viewer::{Screening, Server};
//!
//! let screening = Screening::new(Recording::open("duel.tankard".as_ref())?);
//! std::fs::write("duel.html", screening.html()?)?;
//!
//! let server = Server::bind(0)?;
//! println!("{}", server.url());
//! server.run(screening.router())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod live;
mod page;
mod programme;
mod screening;
mod server;
mod site;

pub use live::Broadcast;
pub use screening::Screening;
pub use server::Server;
pub use site::Site;
