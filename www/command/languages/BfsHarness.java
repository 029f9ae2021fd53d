import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/**
 * Answers each line of standard input: `load`, `call` with the judge's function and its arguments, or `run` with those
 * of `main`. The second word is how many events to log. An exception ends the process, with its trace.
 */
class BfsHarness {
  static final long STACK_BYTES = 256L << 20;
  static final PrintStream OUTPUT = System.out, ERRORS = System.err;
  static ClassLoader loader;
  static String answer;

  public static void main(String[] mark) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
    for (String reply = "{}", line; ; reply = "{\"outcome\":{\"kind\":\"returned\"," + answer + "}}") {
      OUTPUT.println(mark[0] + reply);
      ERRORS.println(mark[0]);
      if ((line = requests.readLine()) == null) return;
      String[] words = line.split(" ");
      ThreadGroup group = new ThreadGroup("program");
      new Thread(group, () -> answer(words), "main", STACK_BYTES).start();
      // A program may search in a thread of its own.
      for (Thread[] threads = new Thread[1]; group.enumerate(threads) > 0 && !threads[0].isDaemon(); ) threads[0].join();
    }
  }

  static void crash(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    error.printStackTrace(ERRORS);
    Runtime.getRuntime().halt(1);
  }

  static void answer(String[] words) {
    try {
      answer = "\"shown\":\"nothing\"";
      System.setProperty("bfs.events", words[1]);
      if (words[0].equals("call")) call(words[2], Arrays.copyOfRange(words, 3, words.length));
      else loader = new URLClassLoader(new URL[] {new File("classes").toURI().toURL()}, BfsHarness.class.getClassLoader().getParent());
      if (words[0].equals("run")) run(Arrays.copyOfRange(words, 2, words.length));
    } catch (Throwable error) {
      crash(error);
    }
  }

  /** The words are the length of a list, its items, and for a lock the target. */
  static void call(String name, String[] words) throws Exception {
    int count = Integer.parseInt(words[0]);
    String[] list = Arrays.copyOfRange(words, 1, 1 + count);
    Object[] args = words.length > 1 + count ? new Object[] {list, words[1 + count]} : new Object[] {list};
    Method method = find(name, args);
    Object steps = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass()), args);
    answer = (steps instanceof Number ? "\"value\":" + steps + "," : "") + "\"shown\":\"" + steps + "\"";
  }

  static void run(String[] args) throws Exception {
    byte[] input = Files.readAllBytes(Paths.get("input.txt"));
    System.setProperty("bfs.passcode", new String(input, "UTF-8").trim());
    System.setIn(new ByteArrayInputStream(input));
    // A program may close its output, but the next run needs it.
    System.setOut(new PrintStream(OUTPUT, true) {
      @Override public void close() {
        flush();
      }
    });
    find("main", new Object[] {args}).invoke(null, (Object) args);
  }

  /** The judges' own names for the class come first. */
  static Method find(String name, Object[] args) throws Exception {
    Class<?>[] types = Arrays.stream(args).map(Object::getClass).toArray(Class<?>[]::new);
    List<String> files = new ArrayList<>(Arrays.asList(new File("classes").list()));
    files.sort(Comparator.comparing((String file) -> !file.matches("(Solution|Main)\\.class")).thenComparing(file -> file));
    for (String file : files) {
      if (file.startsWith("BfsHarness")) continue;
      for (Method method : loader.loadClass(file.replace(".class", "")).getDeclaredMethods()) {
        if (!method.getName().equals(name) || !Arrays.equals(method.getParameterTypes(), types)) continue;
        method.setAccessible(true);
        return method;
      }
    }
    throw new NoSuchMethodException(name);
  }

  /** An inner class needs an instance of the outer one. */
  static Object make(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
  }
}
