#include "solver/cli/output/analysis_report.h"

#include <fmt/format.h>

#include <array>

#include "bullcow/text/score_text.h"

namespace bullcow::cli {
namespace {

std::vector<std::string> namesOf(SymbolSet symbols, const Speller& spell) {
    std::vector<std::string> names;
    for (const int symbol : symbols) {
        names.push_back(spell.name(symbol));
    }
    return names;
}

void printCertainties(std::ostream& out, const Certainties& known, const Speller& spell) {
    std::vector<std::string> fixed;
    for (std::size_t place = 0; place < known.fixed.size(); ++place) {
        if (known.fixed[place]) {
            fixed.push_back(fmt::format("{} in place {}", spell.name(*known.fixed[place]), place + 1));
        }
    }
    std::vector<Row> rows;
    const auto add = [&](const char* label, const std::vector<std::string>& items, std::string_view gap) {
        if (!items.empty()) {
            rows.push_back({label, fmt::to_string(fmt::join(items, gap))});
        }
    };
    add("in", namesOf(known.in, spell), " ");
    add("out", namesOf(known.out, spell), " ");
    add("fixed", fixed, ", ");
    if (!rows.empty()) {
        out << (known.complete ? "\nCertain so far:\n" : "\nCertain so far (more may be, unproven):\n");
        printTable(out, "<<", rows);
    }
}

void printRanking(std::ostream& out, std::span<const RankedGuess> ranking, const Speller& spell) {
    std::vector<Row> rows{{"guess", "worst case", "expected size", "bits", "parts", "could win"}};
    for (const RankedGuess& one : ranking) {
        rows.push_back({spell(one.guess), grouped(one.worstCase), fmt::format("{:.2f}", one.expectedSize),
                        fmt::format("{:.3f}", one.bits), std::to_string(one.parts),
                        one.candidate ? "yes" : "no"});
    }
    if (!ranking.empty()) {
        out << "\nThe guesses that split the codes best:\n";
        printTable(out, "<>>>><", rows);
    }
}

void printText(std::ostream& out, const Style& style, const Findings& findings) {
    const ClueReport report(out, style, findings.rules);
    const Analysis& analysis = findings.analysis;
    report.printReview(findings.clues, findings.rows);
    out << (findings.clues.empty() ? "" : "\n");
    if (analysis.diagnosis) {
        report.printDiagnosis(findings.clues, *analysis.diagnosis);
    } else {
        report.printCensus(analysis.census);
    }
    if (!analysis.diagnosis && !analysis.census.count.is(1)) {
        printCertainties(out, analysis.certainties, report.spell());
        printRanking(out, findings.ranking, report.spell());
        if (findings.next) {
            out << fmt::format("\nNext guess, by {}: {}\n", findings.strategy,
                               report.describeGuess(*findings.next, findings.clues));
        }
    }
    if (findings.secret) {
        out << '\n';
        report.printWrongRows(findings.clues, *findings.secret);
    }
}

Value scoreValue(Score score) { return Value::list(std::array{score.bulls, score.cows}); }

Value rowNumbers(std::span<const std::size_t> rows) {
    return Value::list(rows, [](std::size_t row) { return Value(row + 1); });
}

Value mixUpNames(std::span<const MixUp> mixUps) {
    return Value::list(mixUps, [](MixUp mixUp) { return Value(wordsFor(mixUp).key); });
}

Record diagnosisRecord(const Diagnosis& diagnosis) {
    const auto suspect = [](const Suspect& one) {
        return Record{{"row", one.row + 1},
                      {"scores", Value::list(one.scores, scoreValue)},
                      {"complete", one.complete}};
    };
    return {{"suspects", Value::list(diagnosis.suspects, suspect)},
            {"unsettled_rows", rowNumbers(diagnosis.unsettledRows)},
            {"conflict", rowNumbers(diagnosis.conflict)},
            {"conflict_irreducible", diagnosis.conflictIrreducible},
            {"mix_ups", mixUpNames(diagnosis.mixUps)},
            {"unsettled_mix_ups", mixUpNames(diagnosis.unsettledMixUps)}};
}

Record certaintyRecord(const Certainties& known, const Speller& spell) {
    const auto name = [&](std::optional<Symbol> symbol) {
        return symbol ? Value(spell.name(*symbol)) : Value(std::nullopt);
    };
    return {{"in", Value::list(namesOf(known.in, spell))},
            {"out", Value::list(namesOf(known.out, spell))},
            {"fixed", Value::list(known.fixed, name)},
            {"complete", known.complete}};
}

std::vector<Record> rowRecords(const Findings& findings, const Speller& spell) {
    std::vector<Record> records;
    for (std::size_t row = 0; row < findings.clues.size(); ++row) {
        const auto& [guess, score, kind] = findings.clues[row];
        const auto& [left, candidate, cost] = findings.rows[row];
        records.push_back({{"guess", spell(guess)},
                           {"bulls", score.bulls},
                           {"cows", score.cows},
                           {"count", Value::number(left.digits())},
                           {"exact", left.exact()},
                           {"candidate", candidate}});
        if (cost) {
            records.back().emplace_back("cost",
                                        Record{{"guesses", cost->averageWithGuess - cost->averageWithBest},
                                               {"best", spell(cost->best)},
                                               {"exact", cost->exact}});
        }
    }
    return records;
}

Record jsonRecord(const Findings& findings) {
    const Speller spell(findings.rules.alphabet(), Style());
    const Census& census = findings.analysis.census;
    const auto ranked = [&](const RankedGuess& one) {
        return Record{
            {"guess", spell(one.guess)},         {"candidate", one.candidate}, {"worst_case", one.worstCase},
            {"expected_size", one.expectedSize}, {"bits", one.bits},           {"parts", one.parts}};
    };
    std::optional<Record> next;
    if (findings.next) {
        next = Record{{"guess", spell(*findings.next)},
                      {"candidate", findings.rules.fits(*findings.next, findings.clues)},
                      {"strategy", findings.strategy}};
    }
    Record record{{"count", Value::number(census.count.digits())},
                  {"exact", census.count.exact()},
                  {"codes", Value::list(census.codes, spell)},
                  {"next", next},
                  {"rows", Value::list(rowRecords(findings, spell))},
                  {"certain", certaintyRecord(findings.analysis.certainties, spell)},
                  {"ranking", Value::list(findings.ranking, ranked)}};
    const Record diagnosis = diagnosisRecord(findings.analysis.diagnosis.value_or(Diagnosis()));
    record.insert(record.end(), diagnosis.begin(), diagnosis.end());
    if (findings.secret) {
        const auto wrong = [](const WrongRow& one) {
            return Record{{"row", one.row + 1}, {"score", scoreValue(one.right)}};
        };
        record.emplace_back(
            "wrong_rows",
            Value::list(findWrongRows(findings.rules, findings.clues, *findings.secret), wrong));
    }
    return record;
}

/// A row for each listed code, or for each mend if no code fits, or else one row.
void printCsv(std::ostream& out, const Findings& findings) {
    const Speller spell(findings.rules.alphabet(), Style());
    const Census& census = findings.analysis.census;
    RecordWriter writer(out, Format::Csv);
    const auto write = [&](const std::string& code, const std::string& row, const std::string& score) {
        writer.write({{"count", Value::number(census.count.digits())},
                      {"exact", census.count.exact()},
                      {"code", code},
                      {"next", findings.next ? spell(*findings.next) : ""},
                      {"suspect_row", row},
                      {"suspect_score", score}});
    };
    for (const Code& code : census.codes) {
        write(spell(code), "", "");
    }
    const std::vector<Suspect> suspects = findings.analysis.diagnosis.value_or(Diagnosis()).suspects;
    for (const Suspect& suspect : suspects) {
        for (const Score score : suspect.scores) {
            write("", std::to_string(suspect.row + 1), writeScore(score, findings.rules));
        }
    }
    if (census.codes.empty() && suspects.empty()) {
        write("", "", "");
    }
}

}  // namespace

void printFindings(std::ostream& out, Format format, const Style& style, const Findings& findings) {
    switch (format) {
        case Format::Text:
            printText(out, style, findings);
            break;
        case Format::Json:
            RecordWriter(out, format).write(jsonRecord(findings));
            break;
        case Format::Csv:
            printCsv(out, findings);
            break;
    }
}

}  // namespace bullcow::cli
