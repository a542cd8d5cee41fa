package harness;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleFinishedEvent;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.ITurnSnapshot;

/**
 * Plays one battle in classic for each line of standard input, and records it on standard output.
 * The working directory is classic's home.
 */
public final class Driver extends BattleAdaptor {
  private static final boolean REPEATABLE = Boolean.getBoolean("harness.repeatable");

  private final Recorder recorder = new Recorder(new FileOutputStream(FileDescriptor.out));
  private final Watchdog watchdog = new Watchdog(recorder);
  private final RobocodeEngine engine = new RobocodeEngine(Path.of("").toAbsolutePath().toFile());
  private final RobotsFolder robotsFolder = new RobotsFolder(Path.of("robots"));
  private volatile ITurnSnapshot lastTurn;
  private volatile String firstError;
  private volatile boolean aborted;

  private Driver() {}

  public static void main(String[] arguments) {
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    Thread.setDefaultUncaughtExceptionHandler(Lockstep::threadFailed);
    // If a robot is the first to print a trace, on an almost full stack, none can be printed again.
    Optional.of("")
        .map(Throwable::new)
        .orElseThrow()
        .printStackTrace(new PrintWriter(Writer.nullWriter()));
    try {
      new Driver().serve(requests);
    } catch (IOException | ReflectiveOperationException | RuntimeException | Error e) {
      e.printStackTrace();
    }
    // Robots may have left threads that would keep Java alive.
    Runtime.getRuntime().halt(0);
  }

  private void serve(BufferedReader requests) throws IOException, ReflectiveOperationException {
    engine.addBattleListener(this);
    new Thread(watchdog, "watchdog").start();
    boolean exiting = false;
    for (String line; !exiting && (line = requests.readLine()) != null; ) {
      watchdog.setPlaying(true);
      String problem = play(line.split("\t"));
      watchdog.setPlaying(false);
      exiting = robotThreadsRemain();
      recorder.end(problem, exiting);
    }
  }

  /**
   * Plays the battle that `Setup::request` wrote, and returns what went wrong, or an empty string.
   */
  private String play(String[] request) throws IOException, ReflectiveOperationException {
    firstError = "";
    List<String> jars = Arrays.asList(request).subList(10, request.length);
    robotsFolder.fill(jars, REPEATABLE);
    RobotSpecification[] robots = robotsFolder.load(List.of(request[9].split(",")));
    if (robots.length == 0) {
      return "it cannot load the robots: " + firstError;
    }
    System.setProperty("RANDOMSEED", request[0]);
    Streams.reset(Long.parseLong(request[0]));
    // The constructor without the last argument ignores the size of the border.
    var battle =
        new BattleSpecification(
            new BattlefieldSpecification(
                Integer.parseInt(request[1]), Integer.parseInt(request[2])),
            Integer.parseInt(request[3]),
            Long.parseLong(request[4]),
            Double.parseDouble(request[5]),
            Integer.parseInt(request[6]),
            Boolean.parseBoolean(request[7]),
            robots,
            null);
    engine.runBattle(battle, request[8], true);
    if (aborted) {
      return "it gave up the battle: " + firstError;
    }
    recorder.results(lastTurn);
    return "";
  }

  /** Whether classic has failed to stop a robot's thread, which would disturb later battles. */
  private static boolean robotThreadsRemain() {
    ThreadGroup ours = Thread.currentThread().getThreadGroup();
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getThreadGroup)
        .anyMatch(group -> group != ours && ours.parentOf(group));
  }

  @Override
  public void onTurnEnded(TurnEndedEvent event) {
    watchdog.progress();
    lastTurn = event.getTurnSnapshot();
    if (REPEATABLE) {
      recorder.turn(lastTurn);
    }
  }

  @Override
  public void onRoundEnded(RoundEndedEvent event) {
    Lockstep.reset();
    recorder.roundEnded(event.getTurns());
  }

  @Override
  public void onBattleFinished(BattleFinishedEvent event) {
    aborted = event.isAborted();
  }

  @Override
  public void onBattleError(BattleErrorEvent event) {
    if (firstError.isEmpty()) {
      firstError = event.getError().lines().findFirst().orElse("");
    }
  }
}
