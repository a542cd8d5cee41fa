package repeat;

import robocode.Robot;

public class Threader extends Robot {
  static final class Worker extends Thread {
    volatile boolean done;

    @Override
    public void run() {
      try {
        sleep(1);
        done = true;
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  @Override
  public void run() {
    Worker worker = new Worker();
    Runnable starter = worker::start;
    starter.run();
    try {
      worker.join();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    out.println("done " + worker.done);
  }
}
