package tankard.runtime;

/** A thread of the shim's on which a robot's code runs. */
final class RoundThread extends Thread {
  private final Runnable work;
  private boolean started;

  RoundThread(ThreadGroup group, Runnable work, String name, ClassLoader loader) {
    super(group, null, name, 0, false);
    this.work = work;
    setDaemon(true);
    setContextClassLoader(loader);
  }

  @Override
  public void run() {
    // The robot can reach this method through Thread.currentThread().
    if (started) {
      return;
    }
    // Waits for start() to unlock this thread, which would otherwise change its identity hash.
    synchronized (this) {
      started = true;
    }
    work.run();
  }
}
