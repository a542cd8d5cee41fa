//! Recordings of battles, which replay with no jars and no Java.
//!
//! ```
//! use tankard::recording::{Recorder, Recording, Replay};
//! use tankard::{Arena, Match, Settings};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! # let path = folder.path().join("duel.tankard");
//! let entrants = [tankard::robot("rust.StopAndGo")?, tankard::robot("rust.Oscillator")?];
//! let settings = Settings::default();
//! let mut playing = Match::new(&Arena::default(), &entrants, &settings)?;
//! let mut recorder = Recorder::create(&path, &entrants, &settings, &mut playing)?;
//! while playing.step()? {
//!     recorder.add(&playing)?;
//! }
//! recorder.finish(&playing.finish()?)?;
//!
//! let recording = Recording::open(&path)?;
//! let mut replay = Replay::new(&recording)?;
//! while replay.step()? {}
//! assert_eq!(replay.battle().digest(), recording.result().digest);
//! # Ok::<(), tankard::Error>(())
//! ```

#[doc(inline)]
pub use tankard_recording::{
    Error, FORMAT_VERSION, Fault, RecordedRobot, Recorder, Recording, Replay, Setup, json_turns,
};
