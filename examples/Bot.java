import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Battleship bot: a checkerboard hunt, then the neighbours of each hit. */
public class Bot {
  record Square(int row, int col) {}

  record Ship(int top, int left, int bottom, int right) {
    boolean isWithin(int gap, Ship other) {
      return top <= other.bottom + gap && other.top <= bottom + gap
          && left <= other.right + gap && other.left <= right + gap;
    }

    String toJson() {
      String direction = top == bottom ? "across" : "down";
      return "{\"row\":" + top + ",\"col\":" + left + ",\"direction\":\"" + direction + "\"}";
    }
  }

  private final int rows;
  private final int cols;
  private final boolean mayTouch;
  private final int[] fleet;
  private final Random random;
  private final List<Square> untried = new ArrayList<>();

  /** Starts a game, from the message that announces it. */
  Bot(String line) {
    rows = Integer.parseInt(valueOf(line, "rows"));
    cols = Integer.parseInt(valueOf(line, "cols"));
    mayTouch = valueOf(line, "touching").equals("true");
    fleet = Arrays.stream(valueOf(line, "fleet").split(",")).mapToInt(Integer::parseInt).toArray();
    random = new Random(valueOf(line, "seed").hashCode());
    for (int cell = 0; cell < rows * cols; cell++) untried.add(new Square(cell / cols, cell % cols));
    Collections.shuffle(untried, random);
    untried.sort(Comparator.comparingInt(square -> (square.row + square.col) % 2));
  }

  /** Java has no JSON reader of its own. This finds a key's number, word or list of numbers. */
  static String valueOf(String line, String key) {
    Matcher found = Pattern.compile("\"" + key + "\":(?:\\[([\\d,]*)|\"?([^\",}]*))").matcher(line);
    if (!found.find()) return "";
    return found.group(1) != null ? found.group(1) : found.group(2);
  }

  /** Redraws the whole fleet until no ship clashes with another. */
  String place() {
    List<Ship> ships = new ArrayList<>();
    while (ships.size() < fleet.length) {
      int row = random.nextInt(rows);
      int col = random.nextInt(cols);
      int reach = fleet[ships.size()] - 1;
      Ship ship = random.nextBoolean() ? new Ship(row, col, row, col + reach) : new Ship(row, col, row + reach, col);
      boolean clashes = ships.stream().anyMatch(other -> ship.isWithin(mayTouch ? 0 : 1, other));
      if (clashes || ship.bottom >= rows || ship.right >= cols) ships.clear();
      else ships.add(ship);
    }
    return ships.stream().map(Ship::toJson).collect(Collectors.joining(",", "{\"ships\":[", "]}"));
  }

  String shoot() {
    Square square = untried.remove(0);
    return "{\"row\":" + square.row + ",\"col\":" + square.col + "}";
  }

  /** A stable sort brings the hit's neighbours to the front, and keeps the rest in order. */
  void favourNeighbours(int row, int col) {
    untried.sort(Comparator.comparing(square -> Math.abs(square.row - row) + Math.abs(square.col - col) != 1));
  }

  public static void main(String[] args) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    Bot bot = null;
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String type = valueOf(line, "type");
      if (type.equals("game")) bot = new Bot(line);
      else if (type.equals("place")) System.out.println(bot.place());
      else if (type.equals("shoot")) System.out.println(bot.shoot());
      else if (type.equals("result") && valueOf(line, "outcome").equals("hit"))
        bot.favourNeighbours(Integer.parseInt(valueOf(line, "row")), Integer.parseInt(valueOf(line, "col")));
    }
  }
}
