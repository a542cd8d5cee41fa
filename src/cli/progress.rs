//! Progress on standard error: a bar on a terminal, plain lines in a pipe, and nothing for quick
//! jobs.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

const BAR_AFTER: Duration = Duration::from_millis(700);
const LINE_EVERY: Duration = Duration::from_secs(5);

pub struct Progress {
    bar: ProgressBar,
    unit: &'static str,
    on_terminal: bool,
    quiet_since: Instant,
}

impl Progress {
    /// Progress toward a total. The unit is a plural, such as `rounds`.
    pub fn new(total: u64, unit: &'static str) -> Progress {
        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} {prefix}, {eta} left {msg}")
                .expect("a valid template");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(style)
            .with_prefix(unit);
        Progress { bar, unit, on_terminal: stderr().is_terminal(), quiet_since: Instant::now() }
    }

    pub fn set(&mut self, done: u64, remark: &str) {
        self.bar.set_position(done);
        self.bar.set_message(remark.to_owned());
        let quiet_for = self.quiet_since.elapsed();
        if self.on_terminal && self.bar.is_hidden() && quiet_for > BAR_AFTER {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        } else if !self.on_terminal && quiet_for > LINE_EVERY {
            let (total, left) = (self.bar.length().unwrap_or(0), HumanDuration(self.bar.eta()));
            eprintln!(
                "{}",
                format!("{done}/{total} {}, {left} left {remark}", self.unit).trim_end()
            );
            self.quiet_since = Instant::now();
        }
    }

    /// Prints a line on standard error, above the bar.
    pub fn say(&self, line: &str) {
        self.bar.suspend(|| eprintln!("{line}"));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
