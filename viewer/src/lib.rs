//! The browser page that shows a battle, and its server.
//!
//! ```no_run
//! # mod tankard { pub use tankard_recording as recording; }
//! use tankard::recording::Recording;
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

#![warn(missing_docs)]

mod battle_info;
mod live;
mod page;
mod screening;
mod server;
mod site;

pub use live::LiveView;
pub use screening::Screening;
pub use server::Server;
pub use site::Site;
