//! Builds class files, jars and folders with no JDK.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use ristretto_classfile::ConstantPool;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub type File = (String, Vec<u8>);

/// A class with a constructor of 5 bytes and a `run` of the rest of its codesize.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    pub name: &'a str,
    pub parent: &'a str,
    pub interfaces: &'a [&'a str],
    pub flags: u16,
    pub java: u16,
    pub constructor: &'a str,
    pub codesize: u32,
    /// The name of the method beside the constructor, written as in `calls`.
    pub method: &'a str,
    /// The owner and name of each method that it calls. A name may end in its descriptor, which is
    /// otherwise `()V`.
    pub calls: &'a [(&'a str, &'a str)],
    pub strings: &'a [&'a str],
}

pub fn class<'a>(name: &'a str, parent: &'a str) -> Class<'a> {
    Class {
        name,
        parent,
        interfaces: &[],
        flags: 0x21,
        java: 8,
        constructor: "()V",
        codesize: 100,
        method: "run",
        calls: &[],
        strings: &[],
    }
}

impl Class<'_> {
    pub fn file(self) -> File {
        let mut pool = ConstantPool::new();
        let mut class = |name: &str| pool.add_class(name).unwrap();
        let mut words = vec![self.flags, class(self.name), class(self.parent)];
        words.push(self.interfaces.len().try_into().unwrap());
        words.extend(self.interfaces.iter().map(|name| class(name)));
        let (fields, methods) = (0, 2);
        words.extend([fields, methods]);
        let mut body: Vec<u8> = words.into_iter().flat_map(u16::to_be_bytes).collect();
        for ((name, descriptor), size) in
            [(("<init>", self.constructor), 5), (with_descriptor(self.method), self.codesize - 5)]
        {
            let [name, descriptor, code] =
                [name, descriptor, "Code"].map(|it| pool.add_utf8(it).unwrap());
            body.extend([1, name, descriptor, 1, code].into_iter().flat_map(u16::to_be_bytes));
            body.extend([size + 12, 0x0001_0002, size].into_iter().flat_map(u32::to_be_bytes));
            body.resize(body.len() + size as usize + 4, 0);
        }
        body.extend([0, 0]);
        for &(owner, name) in self.calls {
            let owner = pool.add_class(owner).unwrap();
            let (name, descriptor) = with_descriptor(name);
            pool.add_method_ref(owner, name, descriptor).unwrap();
        }
        for text in self.strings {
            pool.add_string(text).unwrap();
        }
        let mut bytes = vec![0xCA, 0xFE, 0xBA, 0xBE, 0, 0];
        bytes.extend((self.java + 44).to_be_bytes());
        pool.to_bytes(&mut bytes).unwrap();
        (format!("{}.class", self.name), [bytes, body].concat())
    }

    /// The class, and properties that leave nothing out.
    pub fn packaged(self, version: &str) -> Vec<File> {
        let name = self.name.replace('/', ".");
        let text =
            format!("robot.classname={name}\nrobot.version={version}\nrobot.author.name=Me\n");
        vec![self.file(), file(&format!("{}.properties", self.name), text)]
    }
}

fn with_descriptor(method: &str) -> (&str, &str) {
    method.find('(').map_or((method, "()V"), |at| method.split_at(at))
}

pub fn file(path: &str, content: impl Into<Vec<u8>>) -> File {
    (path.to_owned(), content.into())
}

pub fn robot(name: &str, version: &str) -> Vec<File> {
    class(name, "robocode/Robot").packaged(version)
}

pub fn team(name: &str, members: &str) -> Vec<File> {
    let text = format!("team.version=2.0\nteam.author.name=Me\nteam.members={members}\n");
    vec![file(&format!("{name}.team"), text)]
}

pub fn jar(files: &[File]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A temporary folder.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn of(files: &[File]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        for (path, bytes) in files {
            folder.write(path, bytes);
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn jar(&self, name: &str, files: &[File]) -> PathBuf {
        self.write(name, jar(files))
    }
}

#[track_caller]
pub fn assert_says(text: impl ToString, expected: &str) {
    let text = text.to_string();
    assert!(text.contains(expected), "expected '{expected}' in: {text}");
}
