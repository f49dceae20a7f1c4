/**
 * A match score with its 95% error bar. The two games of an opening are far from independent, so
 * the error is taken over pairs.
 */
export function describeScore(pairs: readonly (readonly [number, number])[]): string {
  const games = pairs.flat();
  const means = pairs.map(([a, b]) => (a + b) / 2);
  const score = means.reduce((sum, mean) => sum + mean, 0) / means.length;
  const variance = means.reduce((sum, mean) => sum + (mean - score) ** 2, 0) / (means.length - 1);
  const error = 1.96 * Math.sqrt(variance / means.length);
  const [won, drawn, lost] = [1, 0.5, 0].map(
    (result) => games.filter((game) => game === result).length,
  );
  const elo = Math.round(400 * Math.log10(score / (1 - score)));
  const percent = (share: number): string => (100 * share).toFixed(1);
  return `${games.length} games, +${won} =${drawn} -${lost}: ${percent(score)}% ± ${percent(error)} (Elo ${elo})`;
}
