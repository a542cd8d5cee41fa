//! The parts of Java and of classic whose use is worth knowing about.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Api {
    DataFolder,
    Network,
    Processes,
    NativeLibraries,
    FileWriting,
    Exit,
    Threads,
    Engine,
}

pub(crate) fn of_class(name: &str) -> Option<Api> {
    let within = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    Some(match name {
        "robocode/RobocodeFileOutputStream" | "robocode/RobocodeFileWriter" => Api::DataFolder,
        "java/net/Socket"
        | "java/net/ServerSocket"
        | "java/net/DatagramSocket"
        | "java/net/MulticastSocket"
        | "java/net/InetAddress"
        | "java/net/HttpURLConnection"
        | "java/nio/channels/SocketChannel"
        | "java/nio/channels/ServerSocketChannel"
        | "java/nio/channels/DatagramChannel" => Api::Network,
        "java/lang/ProcessBuilder" => Api::Processes,
        "java/lang/foreign/Linker" => Api::NativeLibraries,
        "java/util/Timer"
        | "java/util/concurrent/Executors"
        | "java/util/concurrent/ThreadPoolExecutor"
        | "java/util/concurrent/ScheduledThreadPoolExecutor"
        | "java/util/concurrent/ForkJoinPool" => Api::Threads,
        _ if within(&["java/net/http/", "javax/net/", "java/rmi/"]) => Api::Network,
        _ if within(&["net/sf/robocode/", "robocode/control/", "javax/swing/"]) => Api::Engine,
        _ => return None,
    })
}

pub(crate) fn of_method(owner: &[u8], name: &[u8]) -> Option<Api> {
    let is_system = matches!(owner, b"java/lang/System" | b"java/lang/Runtime");
    Some(match (owner, name) {
        (_, b"getDataFile" | b"getDataDirectory" | b"getDataQuotaAvailable") => Api::DataFolder,
        (_, b"exit" | b"halt") if is_system => Api::Exit,
        (_, b"load" | b"loadLibrary") if is_system => Api::NativeLibraries,
        (b"java/lang/Runtime", b"exec") => Api::Processes,
        (b"java/net/URL", b"openConnection" | b"openStream") => Api::Network,
        (
            b"java/io/FileOutputStream" | b"java/io/FileWriter" | b"java/io/RandomAccessFile",
            b"<init>",
        )
        | (b"java/io/File", b"createTempFile")
        | (
            b"java/nio/file/Files",
            b"write" | b"writeString" | b"newOutputStream" | b"newBufferedWriter",
        ) => Api::FileWriting,
        (b"java/lang/Thread", b"<init>" | b"ofPlatform" | b"ofVirtual" | b"startVirtualThread")
        | (b"java/util/concurrent/CompletableFuture", b"runAsync" | b"supplyAsync") => Api::Threads,
        (_, b"parallel" | b"parallelStream") if owner.starts_with(b"java/util/") => Api::Threads,
        _ => return None,
    })
}
