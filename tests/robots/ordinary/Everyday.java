package ordinary;

import java.awt.image.BufferedImage;
import java.beans.PropertyChangeSupport;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.security.SecureRandom;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleUnaryOperator;
import java.util.logging.LogManager;
import java.util.random.RandomGenerator;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;

/** Uses harmless parts of the JDK, and prints what each gives. */
public class Everyday extends AdvancedRobot {
  private interface Gun {}

  @Override
  public void run() {
    show("xml", Everyday::parse);
    show("png", () -> picture("png"));
    show("jpeg", () -> picture("jpeg"));
    show("map", this::map);
    show("filter", () -> copy(new int[2][2][2], "maxdepth=1"));
    show("lambda", Everyday::lambda);
    show("services", () -> ServiceLoader.load(Gun.class).stream().count());
    show("cpu", () -> ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > 0);
    show("logging", () -> LogManager.getLogManager().getProperty("none"));
    show("random", () -> RandomGenerator.of("L64X128MixRandom").nextInt(1));
    show("secure", () -> new SecureRandom().nextInt(1));
    show("direct", Everyday::allocate);
    show("future", () -> CompletableFuture.completedFuture(1).thenApply(one -> one + 1).get());
    show("beans", () -> new PropertyChangeSupport(this).hasListeners("none"));
  }

  private void show(String name, Callable<Object> use) {
    try {
      out.println(name + " " + use.call());
    } catch (Exception e) {
      out.println(name + " " + e.getClass().getSimpleName());
    }
  }

  private static Object parse() throws Exception {
    ByteArrayInputStream text = new ByteArrayInputStream("<a/>".getBytes("UTF-8"));
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    return factory.newDocumentBuilder().parse(text).getDocumentElement().getTagName();
  }

  private Object picture(String format) throws Exception {
    File file = getDataFile("picture");
    try (OutputStream stream = new RobocodeFileOutputStream(file)) {
      ImageIO.write(new BufferedImage(20, 10, BufferedImage.TYPE_INT_RGB), format, stream);
    }
    return ImageIO.read(file).getWidth();
  }

  private Object map() throws Exception {
    try (FileChannel channel = FileChannel.open(getDataFile("picture").toPath())) {
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, 1).get();
    }
  }

  private static Object lambda() throws Exception {
    DoubleUnaryOperator arc = (DoubleUnaryOperator & Serializable) Math::asin;
    return ((DoubleUnaryOperator) copy(arc, "maxdepth=9")).applyAsDouble(0);
  }

  private static Object copy(Object object, String filter) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
      stream.writeObject(object);
    }
    ObjectInputStream stream = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    stream.setObjectInputFilter(ObjectInputFilter.Config.createFilter(filter));
    return stream.readObject();
  }

  private static Object allocate() {
    int megabytes = 0;
    while (megabytes < 200) {
      megabytes += ByteBuffer.allocateDirect(8 << 20).capacity() >> 20;
    }
    return megabytes;
  }
}
