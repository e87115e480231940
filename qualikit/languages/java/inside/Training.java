import java.io.*;
import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

/** Uses what solutions commonly use. The classes that compiling and running it load are archived. */
public class Training {
    record Point(int x, int y) {}

    static void streams(List<Long> numbers, List<String> words) {
        long limit = numbers.size();
        numbers.stream().filter(n -> n > limit).map(n -> n * n).sorted().distinct().collect(Collectors.toList());
        numbers.stream().mapToLong(Long::longValue).sum();
        numbers.stream().mapToDouble(n -> n).average().orElse(0);
        numbers.stream().reduce(0L, Long::sum);
        numbers.stream().collect(Collectors.toCollection(ArrayList::new));
        words.stream().mapToInt(String::length).max().getAsInt();
        words.stream().anyMatch(word -> words.contains(word + limit));
        words.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        words.stream().map(String::toUpperCase).collect(Collectors.joining(" "));
        IntStream.range(0, 3).boxed().collect(Collectors.toSet());
        Arrays.stream(new int[] {2, 1}).map(n -> n + 1).sorted().toArray();
        "text".chars().filter(Character::isLetter).mapToObj(c -> (char) c).toList();
    }

    static void collections(List<Long> numbers, List<String> words) {
        words.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        numbers.sort((a, b) -> Long.compare(b, a));
        Collections.reverse(numbers);
        Map<String, Integer> counts = new TreeMap<>(new LinkedHashMap<>(Map.of("a", 1)));
        counts.merge("a", 1, Integer::sum);
        counts.computeIfAbsent("b", key -> 0);
        counts.forEach((key, count) -> new Point(count, count).toString());
        new PriorityQueue<>(new TreeSet<>(new LinkedList<>(new ArrayDeque<>(numbers)))).poll();
        new Stack<Point>().push(new Point(0, new Random(1).nextInt()));
        Arrays.sort(new int[] {2, 1});
    }

    static void text() throws IOException {
        var scanner = new Scanner("1 2.5");
        var output = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        output.printf("%d %.2f %s%n", scanner.nextInt(), scanner.nextDouble(), 0.1 + " " + 0.1f);
        output.flush();
        new StringTokenizer(new BufferedReader(new StringReader("a b")).readLine()).nextToken();
        Pattern.compile("[a-z]+|(\\d)*?").matcher("a1".replaceAll("\\s+", "").split("[.?!]")[0]).find();
        new BigDecimal(BigInteger.TEN.pow(30)).setScale(2, RoundingMode.HALF_UP).toString();
    }

    public static void main(String[] arguments) throws IOException {
        var numbers = new ArrayList<>(Arrays.asList(3L, 1L, 4L));
        var words = new ArrayList<>(List.of("one", "three"));
        streams(numbers, words);
        collections(numbers, words);
        text();
        new AssertionError("A failure loads classes too.").getStackTrace();
    }
}
