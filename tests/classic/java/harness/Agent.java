package harness;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.function.BiFunction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Patches classic and its robots as they load, so that a seed decides the whole battle. */
public final class Agent implements ClassFileTransformer {
  private Agent() {}

  public static void premain(String arguments, Instrumentation instrumentation) {
    instrumentation.addTransformer(new Agent());
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
    if (loader == null || name == null) {
      return null;
    }
    if (loader.getClass().getName().endsWith(".RobotClassLoader")) {
      return rewrite(bytes, (method, code) -> new RobotPatch(code));
    }
    if (EnginePatch.CLASSES.contains(name)) {
      return rewrite(bytes, EnginePatch::new);
    }
    return null;
  }

  private static byte[] rewrite(
      byte[] bytes, BiFunction<String, MethodVisitor, MethodVisitor> patch) {
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] thrown) {
            return patch.apply(
                name, super.visitMethod(access, name, descriptor, signature, thrown));
          }
        },
        0);
    return writer.toByteArray();
  }
}
