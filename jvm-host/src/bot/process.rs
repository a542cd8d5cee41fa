//! A bot's process, from the engine's side.

use std::path::PathBuf;
use std::sync::Arc;

use tankard_engine::physics::{DATA_QUOTA_BYTES, MAX_MESSAGE_BYTES};
use tankard_engine::{Briefing, MAX_CONSOLE_BYTES, MAX_PAINTING_BYTES, Output, Reply, View, Watch};

use super::{BotExecutable, ROLE};
use crate::os::{Confinement, SYSTEM_LIBRARIES};
use crate::process::{Launch, LaunchTarget, RobotProcess};
use crate::{DataFolder, Error, Failure, HostOptions, Usage};

/// A running bot's executable. It plays only one battle, as nothing can reset its statics. Dropping
/// it ends the process.
pub struct BotProcess {
    process: RobotProcess,
    /// The next message to the bot, as far as it has been written.
    message: Vec<u8>,
}

impl BotProcess {
    /// Starts the bot for a battle, whose next view must be the start of a round.
    pub fn start(
        options: &HostOptions,
        bot: &BotExecutable,
        briefing: &Briefing,
        folder: Arc<DataFolder>,
        allowance: Usage,
    ) -> Result<BotProcess, Error> {
        let path = bot.path().to_owned();
        let confinement = options.sandbox.then(|| Confinement {
            readable: SYSTEM_LIBRARIES.iter().map(PathBuf::from).chain([path.clone()]).collect(),
            data_folder: folder.path(),
            max_file_bytes: DATA_QUOTA_BYTES,
            max_memory_bytes: options.address_space(),
        });
        let (role, data_folder) = (ROLE.to_owned(), folder.path_for_robot());
        let target = LaunchTarget::Executable { path, role, data_folder };
        let (launch, limits) = (Launch { target, confinement }, options.turn_timeout.limits());
        let process = RobotProcess::start(bot.name(), &launch, folder, limits)?;
        process.supervise(Some(allowance));
        Ok(BotProcess { process, message: super::append(briefing, Vec::new()) })
    }

    /// Sends the bot its view of a turn, without waiting for the answer.
    pub fn wake(&mut self, view: &View, watch: &Watch) {
        self.message = super::append(&(view, watch), std::mem::take(&mut self.message));
        self.process.post(&self.message, watch.cpu_time);
        self.message.clear();
    }

    /// Waits for the bot's answer, and fills the reply and the output with it.
    pub fn collect(
        &mut self,
        watch: &Watch,
        reply: &mut Reply,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let answer = postcard::from_bytes(self.process.receive()?).ok().filter(is_within_limits);
        (*reply, *output) = answer.ok_or_else(|| Failure::bad_answer("a malformed answer"))?;
        output.cpu_nanos = watch.cpu_time.then(|| self.process.cpu_nanos());
        Ok(())
    }
}

/// Whether an answer keeps the limits on sizes. The bot's side keeps them, but its author can have
/// changed that side.
fn is_within_limits((reply, output): &(Reply, Output)) -> bool {
    reply.messages.iter().all(|message| message.body.len() <= MAX_MESSAGE_BYTES)
        && output.console.len() <= MAX_CONSOLE_BYTES
        && output.painting.len() <= MAX_PAINTING_BYTES
}
