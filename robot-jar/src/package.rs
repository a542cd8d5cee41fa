//! Makes a classic jar of one robot or team in a class folder.

mod sources;

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipWriter, result::ZipResult};

use crate::archive::{Files, Unpacked};
use crate::contents::Contents;
use crate::found_entrant::{FoundEntrant, Origin};
use crate::paths::{RUMBLE_CHARACTERS, slashed, suits_rumble};
use crate::properties::Properties;
use crate::query::Query;
use crate::{
    Catalog, CheckOptions, CheckReport, Error, Problem, Severity, WeightClass, class_summary,
    folder,
};
use sources::{Sources, is_source};

/// The release of classic whose behaviour the jar asks for.
const ROBOCODE_VERSION: &str = "1.11.1";

/// The settings of [`package`]. What is left unset is taken from the robot's properties or team
/// file.
#[derive(Clone, Debug, Default)]
pub struct PackageOptions {
    /// The robot or team to package. It is needed if the folder has several.
    pub name: Option<String>,
    /// The version, which is 1.0 if the properties have none either.
    pub version: Option<String>,
    /// The author's name.
    pub author: Option<String>,
    /// A description of the robot or team.
    pub description: Option<String>,
    /// The address of its web page.
    pub webpage: Option<String>,
    /// Whether to include the classes' source files. It is an error if there are none.
    pub include_source: bool,
    /// Where the source files are, if not beside the classes or in the project's `src` folder.
    pub source_folder: Option<PathBuf>,
    /// The heaviest weight class to accept. Anything heavier is an error.
    pub max_class: Option<WeightClass>,
}

/// A jar that [`package`] has made, and that is not yet written anywhere.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Package {
    /// The file name that the rumble expects, such as `a.B_1.0.jar`.
    pub file_name: String,
    /// The jar itself. The same input always gives the same bytes.
    pub bytes: Vec<u8>,
    /// The result of checking the jar, which has no errors.
    pub report: CheckReport,
    /// The folder's files that are not in the jar.
    pub left_out: Vec<String>,
}

/// Makes a jar of one robot or team in a class folder, which classic and the rumble accept.
///
/// The jar holds the robots' classes, properties and data folders, and each class or resource that
/// those classes name. It is an error if the jar would not pass [`Catalog::check`].
pub fn package(folder: &Path, options: &PackageOptions) -> Result<Package, Error> {
    build(folder, options).map_err(|problem| problem.at(folder))
}

fn build(folder: &Path, options: &PackageOptions) -> Result<Package, Problem> {
    if folder.is_file() {
        return Err(Problem::error("is a file", "give the folder of compiled classes"));
    }
    let contents = Contents::new(folder, Origin::Folder, folder::read(folder)?)?;
    let entrant = choose(&contents, options.name.as_deref())?;
    let version = options.version.as_deref().or(entrant.version()).unwrap_or("1.0");
    if !suits_rumble(version) {
        let remedy = format!("give a package version of {RUMBLE_CHARACTERS}");
        return Err(Problem::error(
            format!("the version '{version}' does not suit a jar's name"),
            remedy,
        ));
    }
    let mut files = jar_files(&contents, entrant, version, options)?;
    let mut warnings = Vec::new();
    if options.include_source {
        let sources = Sources::find(&files, folder, options.source_folder.as_deref())?;
        warnings.extend(sources.warning());
        files.extend(sources.files);
    }
    let file_name = format!("{}_{version}.jar", entrant.class_name);
    let bytes = zip(&files)
        .map_err(|cause| Problem::error(format!("cannot be packed: {cause}"), "check its files"))?;
    let all = contents.class_paths[0].code.files().keys();
    let left_out = all.filter(|&path| !files.contains_key(path)).cloned().collect();
    let unpacked =
        Unpacked { files, nested: Vec::new(), ignored: contents.ignored.clone(), warnings };
    let jar = Contents::new(Path::new(&file_name), Origin::Jar, unpacked)?;
    let check = CheckOptions { max_class: options.max_class, ..CheckOptions::default() };
    let report = Catalog::default().check_contents(&jar, check);
    match report.problems.iter().find(|problem| problem.severity == Severity::Error) {
        Some(error) => Err(error.clone()),
        None => Ok(Package { file_name, bytes, report, left_out }),
    }
}

/// The entrant with this name, or the only one if no name is given.
fn choose<'a>(contents: &'a Contents, name: Option<&str>) -> Result<&'a FoundEntrant, Problem> {
    let names: Vec<&str> = contents.entrants.iter().map(|entrant| &*entrant.class_name).collect();
    let remedy = format!("set the robot to package to one of {}", names.join(", "));
    match (name.map(|name| Query::parse(name).class_name), &contents.entrants[..]) {
        (_, []) => Err(contents.why_empty()),
        (None, [only]) => Ok(only),
        (None, _) => Err(Problem::error("holds several entrants", remedy)),
        (Some(name), entrants) => {
            entrants.iter().find(|it| it.class_name == name).ok_or_else(|| {
                contents
                    .why_absent(name)
                    .unwrap_or(Problem::error(format!("holds no {name}"), remedy))
            })
        }
    }
}

/// The files of an entrant's jar, except for its sources and the manifest.
fn jar_files(
    contents: &Contents,
    entrant: &FoundEntrant,
    version: &str,
    options: &PackageOptions,
) -> Result<Files, Problem> {
    let catalog = Catalog::default();
    let members = entrant.members().map(|name| Ok(catalog.member(contents, entrant, name)?.1));
    let members = members.collect::<Result<Vec<&FoundEntrant>, Problem>>()?;
    let robots = if entrant.is_team() { &members[..] } else { &[entrant] };
    let class_path = &contents.class_paths[0];
    let mut files = needed_files(class_path.code.files(), robots);

    let mut properties = packaged_properties(entrant, version);
    let given = [
        ("author.name", &options.author),
        ("description", &options.description),
        ("webpage", &options.webpage),
    ];
    for (property, value) in given {
        value.iter().for_each(|value| properties.set(&entrant.key(property), value));
    }
    if entrant.is_team() {
        let mut names = Vec::new();
        for member in &members {
            let version = member.version().unwrap_or(version);
            files.insert(member.properties_path(), packaged_properties(member, version).to_bytes());
            names.push(format!("{} {version}", member.class_name));
        }
        properties.set("team.members", &names.join(","));
    } else {
        let classes =
            files.keys().filter_map(|path| class_path.classes.get(path.strip_suffix(".class")?));
        properties.set("robot.codesize", &classes.map(|it| it.codesize()).sum::<u64>().to_string());
        properties.set("robot.include.source", &options.include_source.to_string());
    }
    files.insert(entrant.properties_path(), properties.to_bytes());
    Ok(files)
}

/// An entrant's properties as they go into a jar, with its version and without a codesize.
fn packaged_properties(entrant: &FoundEntrant, version: &str) -> Properties {
    let mut properties = entrant.properties.clone();
    properties.values.remove("robot.codesize");
    properties.set(&entrant.key("version"), version);
    properties.set(
        "robocode.version",
        entrant.properties.get("robocode.version").unwrap_or(ROBOCODE_VERSION),
    );
    if !entrant.is_team() {
        properties.set("robot.classname", &entrant.class_name);
    }
    properties
}

/// The robots' classes and data folders, and every class or resource that a class among them names.
fn needed_files(all: &Files, robots: &[&FoundEntrant]) -> Files {
    let data_folders: BTreeSet<_> = robots.iter().map(|it| format!("{}.data/", it.path)).collect();
    let data = all.keys().filter(|path| data_folders.iter().any(|folder| path.starts_with(folder)));
    let classes = robots.iter().map(|robot| format!("{}.class", robot.path));
    let mut pending: Vec<String> = data.cloned().chain(classes).collect();
    let mut files = Files::new();
    while let Some(path) = pending.pop() {
        // Each class names its source file, which must not pull that file in.
        let is_wanted = !path.starts_with("robocode/") && !is_source(&path);
        let Some(bytes) = all.get(&path).filter(|_| is_wanted && !files.contains_key(&path)) else {
            continue;
        };
        if path.ends_with(".class") {
            let package = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
            let named = class_summary::strings(bytes)
                .into_iter()
                .flat_map(|text| possible_paths(&text, package));
            pending.extend(named.filter(|path| all.contains_key(path)));
        }
        files.insert(path, bytes.clone());
    }
    files
}

/// The paths that a string in a class may mean: as a resource, as a class's name, or as a
/// descriptor such as `(ILa/B;)V`.
fn possible_paths(text: &str, package: &str) -> Vec<String> {
    let types = text
        .split_inclusive([';', '<'])
        .filter_map(|part| part.strip_suffix([';', '<'])?.split_once('L'));
    let classes = types.map(|(_, name)| name).chain([text]).map(|name| slashed(name) + ".class");
    classes.chain([text.trim_start_matches('/').to_owned(), format!("{package}{text}")]).collect()
}

/// Packs the files after a manifest, with fixed dates.
fn zip(files: &Files) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    zip.start_file("META-INF/MANIFEST.MF", options)?;
    zip.write_all(b"Manifest-Version: 1.0\r\n\r\n")?;
    for (path, bytes) in files.iter().filter(|&(path, _)| path != "META-INF/MANIFEST.MF") {
        zip.start_file(path, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
