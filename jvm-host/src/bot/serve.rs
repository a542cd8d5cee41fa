//! Inside a bot's process.

use std::convert::Infallible;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;
use std::process::ExitCode;

use tankard_bot_api::{BotFactory, Driver};
use tankard_engine::{
    BulletInfo, Commands, Event, MAX_CONSOLE_BYTES, Message, Output, Reply, Status, View, Watch,
};

use super::{ROLE, STAMP};
use crate::mailbox::RobotEnd;
use crate::os;

/// The fields of a [`View`], in order.
type OwnedView = (Status, Commands, Vec<Event>, Vec<Message>, Vec<BulletInfo>);

/// Plays the battle that tankard started this program for, until the process is killed. If a user
/// ran the program instead, it prints how to start a battle.
pub fn serve_bot(factory: &BotFactory) -> ExitCode {
    std::hint::black_box(STAMP);
    match os::arguments_in_role(ROLE).as_deref() {
        Some([data_dir, ..]) => {
            let Err(error) = serve(factory, data_dir.into());
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => {
            let program = std::env::args_os().next().unwrap_or_default();
            eprintln!(
                "This is a tankard bot. To see it fight: tankard battle {} rust.StopAndGo",
                program.display()
            );
            ExitCode::from(2)
        }
    }
}

fn serve(factory: &BotFactory, data_dir: PathBuf) -> Result<Infallible, Box<dyn Error>> {
    let (mut mailbox, mut printed) = (RobotEnd::from_stdin()?, os::standard_output_file()?);
    let (mut first, mut message, mut answer) = (Vec::new(), Vec::new(), Vec::new());
    mailbox.receive_bytes(&mut first);
    let (briefing, first_turn) = postcard::take_from_bytes(&first)?;
    message.extend(first_turn);
    let mut driver = Driver::new(factory, briefing, data_dir);
    let (mut reply, mut output) = (Reply::default(), Output::default());
    loop {
        let ((status, commands, events, messages, bullets), watch): (OwnedView, Watch) =
            postcard::from_bytes(&message)?;
        let view =
            View { status, commands, events: &events, messages: &messages, bullets: &bullets };
        reply.clear();
        output.clear();
        driver.think(&view, &watch, &mut reply, &mut output);
        let text = take_text(&mut printed)?;
        if watch.console {
            output.console.insert_str(0, &text);
        }
        output.console.truncate(output.console.floor_char_boundary(MAX_CONSOLE_BYTES));
        answer.clear();
        answer = super::append(&(&reply, &output), answer);
        mailbox.post_bytes(&answer);
        mailbox.receive_bytes(&mut message);
    }
}

/// Returns what has been printed to the log, and empties it so that it never reaches the limit on
/// a file's size.
fn take_text(log: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    if log.stream_position()? > 0 {
        log.rewind()?;
        log.read_to_end(&mut bytes)?;
        log.set_len(0)?;
        log.rewind()?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
