//! The bundled bots, and Rust bots in this process.

use tankard::bot::{Bot, BotFactory, Event, Tank};
use tankard::parts::{Duelist, LinearGun};
use tankard::{Arena, Entrant, Game, Match, Resolver, Settings, robot};
use tankard_bots_rust::RandomMovement;
use tankard_classic::maven;

use crate::battles::rounds;

fn settings(seed: i64, count: u32) -> Settings {
    Settings { seed, ..rounds(count) }
}

#[test]
fn twins_play_the_same_battles() {
    let (arena, jar) = (Arena::default(), maven::samples().unwrap());
    let samples = Resolver::new(&[jar.parent().unwrap()]).unwrap();
    let duel = ["sample.RamFire"].as_slice();
    let melee = ["sample.Crazy", "rust.GuessFactorShooter", "rust.WallSmoother"].as_slice();
    let names =
        |prefix| Entrant::bundled().iter().filter_map(move |bot| bot.name().strip_prefix(prefix));
    assert_eq!(names("bots.").count(), names("rust.").count());
    for (name, seed) in names("rust.").zip(1..) {
        for opponents in [duel, melee] {
            let [java, rust] = ["bots", "rust"].map(|language| {
                let twin = format!("twin={language}.{name}");
                let entrants = [&[twin.as_str()], opponents].concat();
                let entrants: Vec<_> =
                    entrants.iter().map(|it| samples.resolve(it).unwrap()).collect();
                arena.play(&entrants, &settings(seed, 3)).unwrap()
            });
            assert_eq!(java.incidents, []);
            assert_eq!(java.digest, rust.digest, "{name} against {opponents:?}");
        }
    }
}

#[test]
fn a_steady_turn_allocates_nothing() {
    let entrants = [robot("rust.StopAndGo").unwrap(), robot("rust.Oscillator").unwrap()];
    let mut playing = Match::new(&Arena::default(), &entrants, &settings(1, 40)).unwrap();
    let (mut steady_turns, mut goes_on) = (0, true);
    while goes_on {
        let allocations = allocation_counter::measure(|| goes_on = playing.step().unwrap());
        let (round, turn) = (playing.battle().round(), playing.battle().turn());
        let is_undecided = playing.battle().rounds().len() < round as usize;
        // Lists grow in the first rounds, and with each round's first shot.
        if round > 30 && turn > 60 && is_undecided {
            assert_eq!(allocations.count_total, 0, "round {round}, turn {turn}");
            steady_turns += 1;
        }
    }
    assert!(steady_turns > 3000);
}

#[test]
fn a_game_is_the_battle_that_a_bot_would_play() {
    let arena = Arena::default();
    let opponents = [robot("rust.GuessFactorShooter").unwrap(), robot("rust.Oscillator").unwrap()];
    for seed in 1..=5 {
        let mut game = Game::new(&arena, "me", &opponents, &settings(seed, 3)).unwrap();
        let mut bot = Duelist::<RandomMovement, LinearGun>::default();
        let mut last_turns = 0;
        while let Some(mut tank) = game.next_turn().unwrap() {
            if tank.time() == 0 {
                bot.start_round(&mut tank);
            }
            bot.turn(&mut tank);
            last_turns += u32::from(tank.is_last_turn());
        }
        let entrants = [&[robot("me=rust.RandomMovement").unwrap()], &opponents[..]].concat();
        assert_eq!(game.finish().unwrap(), arena.play(&entrants, &settings(seed, 3)).unwrap());
        assert_eq!(last_turns, 3);
    }
}

#[test]
fn teammates_hear_each_other_and_enemies_do_not() {
    let chat = BotFactory::new(|| {
        |tank: &mut Tank| {
            if tank.time() == 0 {
                tank.broadcast(b"hello").unwrap();
            }
            for event in tank.events() {
                if let Event::Message { sender, body: b"hello" } = event {
                    tank.log(format_args!("{} heard {sender}", tank.name()));
                }
            }
        }
    });
    let [one, two, enemy] =
        ["a.One", "a.Two", "b.Enemy"].map(|name| Entrant::rust(name, chat.clone()));
    let entrants = [Entrant::team("a.Team", one, [two]), enemy];
    let mut playing = Match::new(&Arena::default(), &entrants, &settings(1, 1)).unwrap();
    (0..3).for_each(|robot| playing.watch(robot).console = true);
    let mut heard = Vec::new();
    while playing.step().unwrap() {
        heard.extend(
            playing.answers().flat_map(|(_, _, output)| output.console.lines().map(str::to_owned)),
        );
    }
    heard.sort();
    assert_eq!(heard, ["a.One heard a.Two", "a.Two heard a.One"]);
}
