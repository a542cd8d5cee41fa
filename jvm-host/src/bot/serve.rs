//! Inside a bot's process.

use std::convert::Infallible;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use tankard_bot_api::{BotFactory, Driver};
use tankard_engine::{
    BulletInfo, Commands, Event, MAX_CONSOLE_BYTES, Message, Output, Reply, Status, View, Watch,
};

use super::{ROLE, STAMP};
use crate::os::{Printed, RobotEnd};

/// The fields of a [`View`], in order.
type OwnedView = (Status, Commands, Vec<Event>, Vec<Message>, Vec<BulletInfo>);

/// Plays the battle that this program was started for, which ends its process.
pub fn serve_bot(factory: &BotFactory) -> ExitCode {
    std::hint::black_box(STAMP);
    let mut args = std::env::args_os().map(PathBuf::from);
    match (args.next().unwrap_or_default(), args.next()) {
        (role, Some(data_dir)) if role.as_os_str() == ROLE => {
            let Err(error) = serve(factory, data_dir);
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        (program, _) => {
            eprintln!(
                "This is a tankard bot. To see it fight: tankard battle {} rust.StopAndGo",
                program.display()
            );
            ExitCode::from(2)
        }
    }
}

fn serve(factory: &BotFactory, data_dir: PathBuf) -> Result<Infallible, Box<dyn Error>> {
    let (mut mailbox, mut printed) = (RobotEnd::from_stdin()?, Printed::open()?);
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
        let text = printed.take()?;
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
