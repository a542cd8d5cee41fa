//! A bot executable for the tests. It plays as `rust.StopAndGo`, and the name under which it is
//! entered can ask it to misbehave.

use std::net::TcpStream;
use std::process::{self, Command, ExitCode};
use std::{fs, io};

use tankard::bot::{Bot, Tank};
use tankard::parts::{Duelist, LinearGun};
use tankard_bots_rust::StopAndGo;

#[derive(Default)]
struct Rogue(Duelist<StopAndGo, LinearGun>);

impl Bot for Rogue {
    fn start_round(&mut self, tank: &mut Tank) {
        self.0.start_round(tank);
    }

    fn turn(&mut self, tank: &mut Tank) {
        let (order, target) = tank.name().split_once(' ').unwrap_or((tank.name(), ""));
        match (order, tank.round(), tank.time()) {
            ("panic", 0, 5) => panic!("on purpose"),
            ("abort", 0, 5) => process::abort(),
            ("print", _, time) => println!("{time:1000}"),
            ("read", 0, 5) => report(tank, fs::read(target)),
            ("write", 0, 5) => report(tank, fs::write(target, "changed")),
            ("connect", 0, 5) => report(tank, TcpStream::connect(target)),
            ("spawn", 0, 5) => report(tank, Command::new("/proc/self/exe").output()),
            ("save", 0, 5) => tank.write_data("note", b"kept").unwrap(),
            _ => {}
        }
        self.0.turn(tank);
    }
}

fn report<T>(tank: &mut Tank, outcome: io::Result<T>) {
    tank.log(if outcome.is_ok() { "allowed" } else { "refused" });
}

fn main() -> ExitCode {
    tankard::run(Rogue::default)
}
