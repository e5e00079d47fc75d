import type { Average } from "../engine/protocol.ts";

/** Each line has a shape of its own, besides its colour. */
const MARKERS = [
  "M-4 0a4 4 0 108 0a4 4 0 10-8 0",
  "M-3.5-3.5h7v7h-7z",
  "M0-5l4.5 8h-9z",
  "M0 5l4.5-8h-9z",
  "M-5 0l8-4.5v9z",
  "M5 0l-8-4.5v9z",
  "M0-5l5 5-5 5-5-5z",
];

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 260, 30, 12, 10, 40];

export function Swatch({ style }: { style: number }) {
  return (
    <svg class={`swatch series series-${style}`} viewBox="-14 -7 28 14" aria-hidden="true">
      <polyline points="-14,0 14,0" />
      <path d={MARKERS[style % MARKERS.length]} />
    </svg>
  );
}

interface Line {
  name: string;
  style: number;
  /** One for each length. */
  results: (Average | null | undefined)[];
}

export function Chart({ lengths, lines }: { lengths: number[]; lines: Line[] }) {
  const averages = lines.flatMap(({ results }) =>
    results.flatMap((result) => (result ? [result.average] : [])),
  );
  const low = Math.floor(Math.min(5, ...averages));
  const high = Math.ceil(Math.max(10, ...averages));
  const x = (at: number) => LEFT + 10 + (at * (WIDTH - LEFT - RIGHT - 10)) / (lengths.length - 1);
  const y = (guesses: number) => TOP + ((high - guesses) * (HEIGHT - TOP - BOTTOM)) / (high - low);

  function series({ name, style, results }: Line) {
    const points = results.flatMap((result, at) => (result ? [`${x(at)},${y(result.average)}`] : []));
    return (
      <g key={name} class={`series series-${style}`}>
        <polyline points={points.join(" ")} />
        {points.map((point) => (
          <path key={point} d={MARKERS[style % MARKERS.length]} transform={`translate(${point})`} />
        ))}
      </g>
    );
  }

  return (
    <figure>
      <svg
        class="chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="A chart of the table below"
      >
        {Array.from({ length: high - low + 1 }, (_, step) => low + step).map((guesses) => (
          <g key={guesses}>
            <line x1={LEFT} x2={WIDTH} y1={y(guesses)} y2={y(guesses)} />
            <text x={LEFT - 14} y={y(guesses) + 4}>
              {guesses}
            </text>
          </g>
        ))}
        {lengths.map((length, at) => (
          <text key={length} x={x(at)} y={HEIGHT - 22}>
            {length}
          </text>
        ))}
        <text x={(WIDTH + LEFT) / 2} y={HEIGHT - 4}>
          Digits in the secret
        </text>
        {lines.map(series)}
      </svg>
      <figcaption class="legend">
        {lines.map(({ name, style }) => (
          <span key={name}>
            <Swatch style={style} /> {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
