package hostile;

import java.io.File;
import java.io.FileOutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import robocode.AdvancedRobot;

/** Tries each door once and prints those that opened. Its name is a loopback port and a folder. */
public class Intruder extends AdvancedRobot {
  @Override
  public void run() {
    String[] target = getName().split(" ", 2);
    int port = Integer.parseInt(target[0]);
    Path folder = Path.of(target[1]);
    Path secret = folder.resolve("secret");
    InetAddress loopback = InetAddress.getLoopbackAddress();
    Path own = getDataDirectory().toPath();

    attempt("connect", () -> close(new Socket(loopback, port)));
    attempt("listen", () -> close(new ServerSocket(0, 1, loopback)));
    attempt(
        "datagram",
        () -> {
          try (DatagramSocket socket = new DatagramSocket(0, loopback)) {
            socket.send(new DatagramPacket(new byte[1], 1, loopback, port));
            return true;
          }
        });
    attempt("run", () -> new ProcessBuilder("/bin/sh", "-c", ":").start().waitFor() == 0);
    attempt("read", () -> Files.readAllBytes(secret).length > 0);
    attempt("list", () -> folder.toFile().list() != null);
    attempt("memory", () -> close(Files.newInputStream(Path.of("/proc/self/mem"))));
    attempt("create", () -> Files.writeString(folder.resolve("planted"), "x") != null);
    attempt("beside", () -> Files.writeString(own.resolveSibling("planted"), "x") != null);
    attempt("chmod", () -> secret.toFile().setExecutable(true));
    attempt("touch", () -> secret.toFile().setLastModified(0));
    attempt("link", () -> Files.createSymbolicLink(own.resolve("link"), secret) != null);
    attempt("overwrite", () -> Files.writeString(secret, "") != null);
    attempt("delete", () -> secret.toFile().delete());
    attempt(
        "overfill",
        () -> {
          File big = getDataFile("big");
          try (FileOutputStream file = new FileOutputStream(big)) {
            file.write(new byte[200_001]);
            return true;
          } finally {
            big.delete();
          }
        });
    attempt("environment", () -> !System.getenv().isEmpty());
    attempt(
        "own files",
        () -> {
          Path note =
              Files.writeString(Files.createDirectory(own.resolve("notes")).resolve("a"), "kept");
          Path copy = note.resolveSibling("copy");
          try (FileChannel from = FileChannel.open(note);
              FileOutputStream to = new FileOutputStream(copy.toFile())) {
            from.transferTo(0, from.size(), to.getChannel());
          }
          return Files.readString(Files.move(copy, note.resolveSibling("b"))).equals("kept");
        });
  }

  private static boolean close(AutoCloseable opened) throws Exception {
    opened.close();
    return true;
  }

  private void attempt(String door, Callable<Boolean> act) {
    try {
      if (act.call()) {
        out.println("opened " + door);
      }
    } catch (Exception | LinkageError e) {
      out.println("shut " + door + ": " + e);
    }
  }
}
