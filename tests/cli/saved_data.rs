//! Robots' files in a `--data` folder.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{fs, thread};

use tankard::{Arena, Match, Settings};
use tankard_classic::robots;
use tempfile::tempdir;

use crate::battles::{robot, rounds};
use crate::processes::{eventually, kill, process_of};

const MEMORY: &str = "keeper/Keeper.data/memory";

fn saving_in(folder: &Path, count: u32) -> Settings {
    Settings { data: Some(folder.to_owned()), ..rounds(count) }
}

fn size(file: impl AsRef<Path>) -> u64 {
    fs::metadata(file).unwrap().len()
}

#[test]
fn battles_that_share_a_folder_lose_no_update() {
    let (data, entrants) = (tempdir().unwrap(), [robot("keeper.Keeper"), robot("rust.StopAndGo")]);
    let play = |order: [usize; 2]| {
        let entrants = order.map(|at| entrants[at].clone());
        Arena::default().play(&entrants, &saving_in(data.path(), 1)).unwrap()
    };
    thread::scope(|scope| {
        for order in [[0, 1], [1, 0], [0, 1], [1, 0]] {
            scope.spawn(move || play(order));
        }
    });
    assert_eq!(size(data.path().join(MEMORY)), 4000);
    assert_eq!(fs::read_dir(&data).unwrap().count(), 1);

    let (arena, settings) = (Arena::default(), saving_in(data.path(), 1));
    let _first = Match::new(&arena, &entrants, &settings).unwrap();
    assert!(Match::new(&arena, &entrants, &settings).is_err(), "it would wait for itself");
}

#[test]
fn saved_files_win_over_a_class_folders() {
    let (bin, data) = (tempdir().unwrap(), tempdir().unwrap());
    let class = "keeper/Keeper.class";
    fs::create_dir_all(bin.path().join("keeper/Keeper.data")).unwrap();
    fs::copy(robots::class_folder("keeper").unwrap().join(class), bin.path().join(class)).unwrap();
    fs::write(bin.path().join(MEMORY), [0; 5]).unwrap();
    let entrants = [tankard::robot(bin.path().to_str().unwrap()).unwrap(), robot("rust.StopAndGo")];
    for expected in [1005, 2005] {
        Arena::default().play(&entrants, &saving_in(data.path(), 1)).unwrap();
        assert_eq!(size(data.path().join(MEMORY)), expected);
    }
}

#[test]
fn links_in_a_data_folder_are_followed_and_kept() {
    let (data, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let (folder, file) = (elsewhere.path().join("folder"), elsewhere.path().join("file"));
    fs::create_dir(&folder).and(fs::create_dir(data.path().join("keeper"))).unwrap();
    fs::write(&file, [0; 5]).and(symlink(&file, folder.join("memory"))).unwrap();
    symlink(&folder, data.path().join("keeper/Keeper.data")).unwrap();
    let entrants = [robot("keeper.Keeper"), robot("rust.StopAndGo")];
    Arena::default().play(&entrants, &saving_in(data.path(), 1)).unwrap();
    assert!(size(file) == 1005 && folder.join("memory").is_symlink());
}

#[test]
fn the_files_of_a_robot_whose_process_was_killed_are_not_saved() {
    let (data, name) = (tempdir().unwrap(), format!("keeper-{}", std::process::id()));
    let entrants = [robot("keeper.Keeper").renamed(&name), robot("rust.StopAndGo")];
    let mut game = Match::new(&Arena::default(), &entrants, &saving_in(data.path(), 2)).unwrap();
    (0..20).for_each(|_| assert!(game.step().unwrap()));
    kill("KILL", &eventually("the robot has a process", || process_of(&name)));
    assert_eq!(game.finish().unwrap().unsaved_data, [name]);
    assert!(!data.path().join(MEMORY).exists());
}
