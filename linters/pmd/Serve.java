import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.sourceforge.pmd.PMDConfiguration;
import net.sourceforge.pmd.PmdAnalysis;
import net.sourceforge.pmd.lang.LanguageRegistry;
import net.sourceforge.pmd.lang.ast.LexException;
import net.sourceforge.pmd.lang.ast.ParseException;
import net.sourceforge.pmd.lang.ast.SemanticException;
import net.sourceforge.pmd.lang.java.JavaLanguageModule;
import net.sourceforge.pmd.lang.rule.RuleSet;
import net.sourceforge.pmd.lang.rule.RuleSetLoader;
import net.sourceforge.pmd.reporting.Report;
import net.sourceforge.pmd.reporting.RuleViolation;

/** Answers each path on stdin with one line of PMD's violations. */
public final class Serve {
    public static void main(String[] args) throws IOException {
        PMDConfiguration config = new PMDConfiguration(LanguageRegistry.singleton(JavaLanguageModule.getInstance()));
        config.setThreads(0);
        config.setIgnoreIncrementalAnalysis(true);
        config.setSourceEncoding(StandardCharsets.UTF_8);
        RuleSet rules = RuleSetLoader.fromPmdConfig(config).loadFromResource(args[0]);
        Gson gson = new Gson();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String path = input.readLine(); path != null; path = input.readLine()) {
            try (PmdAnalysis analysis = PmdAnalysis.create(config)) {
                // A copy, because some rules keep state from one file to the next.
                analysis.addRuleSet(new RuleSet(rules));
                analysis.files().addFile(Path.of(path));
                System.out.println(gson.toJson(reports(analysis.performAnalysisAndCollectReport())));
            }
        }
    }

    private static List<Map<String, Object>> reports(Report report) {
        List<Map<String, Object>> reports = new ArrayList<>();
        report.getProcessingErrors().forEach(error -> reports.add(describe(error)));
        report.getViolations().forEach(violation -> reports.add(describe(violation)));
        report.getSuppressedViolations().forEach(hidden -> reports.add(describe(hidden.getRuleViolation())));
        return reports;
    }

    private static Map<String, Object> describe(Report.ProcessingError error) {
        Throwable cause = error.getError();
        boolean invalid = cause instanceof ParseException || cause instanceof LexException
                || cause instanceof SemanticException;
        return Map.of("rule", "InvalidCode", "message", error.getMsg(), "fatal", !invalid);
    }

    private static Map<String, Object> describe(RuleViolation violation) {
        return Map.of(
                "line", violation.getBeginLine(),
                "column", violation.getBeginColumn(),
                "rule", violation.getRule().getName(),
                "severity", violation.getRule().getRuleSetName(),
                "message", violation.getDescription());
    }
}
