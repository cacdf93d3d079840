import type { ColumnRole } from '@shared/league/readings'
import { DETAIL_ROLES, headingOf } from '../result-details'

/** Patterns for a whole heading, as `headingWords` gives it. The earlier is the likelier. */
type Spellings = readonly RegExp[]

function spellings(...patterns: string[]): Spellings {
  return patterns.map((pattern) => new RegExp(`^(?:${pattern})$`))
}

const PERSON = '(?:player|attendee|participant|member|competitor|entrant|person)s?'
const NUMBERED = '(?: ?(?:no|nr|num|number|id))?'

const HEADINGS: Partial<Record<ColumnRole, Spellings>> = {
  'first-name': spellings(
    `(?:${PERSON} |(?:what is |whats )?your )?(?:(?:first|given) ?name|forename)`,
    'first|vorname|prenom|voornaam',
  ),
  'last-name': spellings(
    `(?:${PERSON} |(?:what is |whats )?your )?(?:(?:last|family) ?name|surname)`,
    'last|nachname|nom de famille|apellidos?|cognome|achternaam',
  ),
  player: spellings(
    `player|${PERSON} ?(?:full )?names?|full ?name|name of (?:the )?${PERSON}`,
    'names?|nom|nombre|nome|naam|spieler(?:in)?|joueur|jugador|giocatore|speler|jogador',
    '(?:.* )?your (?:full |real |preferred |first and last )?name(?: .*)?',
    '(?:first (?:and )?last|display|preferred|guest) name|name (?:and )?surname',
    `${PERSON}|who|who are you|who is (?:coming|playing)|teilnehmer|nickname`,
  ),
  status: spellings(
    '(?:attendee |attendance |rsvp |order |ticket |booking |registration |guest |approval )?status',
    'rsvp|rsvp response|response|attending|attendance|coming|going|cancell?ed|refunded|withdrawn',
    '(?:coming|attending) (?:on|this|next|tonight).*|zusage|teilnahme|presence|asistencia|aanwezig',
    '(?:kommst du|bist du dabei|nimmst du teil|(?:serez vous|seras tu) (?:present|la)e?|viens tu|vienes|asistiras|kom je)(?: (?:am|le|el|op) .*)?',
    '(?:on (?:the )?)?wait(?:ing)? ?list(?:ed)?(?: position)?',
    '(?:will|are|can|do) you (?:be |able to |plan to |still )*(?:attend|attending|come|coming|going(?! to)|join us|joining|make it|there|playing)(?! (?:by|with|alone)\\b)(?: .*)?',
  ),
  identity: spellings(
    '(?:player|user|person) ?id|(?:member|membership|student) ?(?:id|no|nr|number)',
  ),
  date: spellings(
    'date|datum|fecha|data',
    '(?:play|game|match|session|event) ?date|date (?:played|of .*)|played (?:on|at)|date ?(?:and )?time',
    'when|evening|night|game night|day|timestamp',
    'played|session|week',
    'week (?:no|nr|number|of)|(?:game|match) ?day|meet(?:ing|up)|woche|spieltag|termin|semaine|semana',
  ),
  time: spellings('time|start|start time|started|uhrzeit|heure|hora'),
  game: spellings(
    'game|(?:board ?)?game ?(?:name|title|played)?|name of (?:the )?game',
    'spiel|jeu|juego|gioco|spel|jogo|title|games',
  ),
  table: spellings(
    `(?:table|tbl|tisch|mesa|tavolo|tafel)${NUMBERED}`,
    `(?:group|pod|heat|board)${NUMBERED}`,
  ),
  round: spellings(
    `(?:match|play|partie)${NUMBERED}|game (?:no|nr|num|number)`,
    `(?:round|runde)${NUMBERED}`,
  ),
  score: spellings(
    'scores?|(?:final|total|game|player) score',
    '(?:total |victory |final )?points|pts|vps?|punkte|puntos|punti|punten|pontos|puntuacion',
    'total|result',
  ),
  place: spellings(
    '(?:final |finishing |finish )?(?:place|position|rank)|placing|placement|ranking',
    'pos|finish|finished|standing|platz|rang|puesto|posicion|plaats|result',
  ),
  team: spellings(`(?:team|side|equipe|equipo)${NUMBERED}|team name`),
  outcome: spellings(
    'outcome',
    'won|win|winners?|w l|win loss|won lost|(?:win|won) or (?:lose|loss|lost)|result',
    '(?:is|has) (?:the )?(?:winner|won)|(?:did )?we (?:win|won)|victory|gewonnen|sieg(?:er)?|gewinner',
  ),
  winner: spellings(
    '(?:the |game |match |overall )?winners?(?: s| names?| ?\\d)?|won by|who won|winning players?',
    '(?:sieger|gewinner)(?:in)?|gagnante?s?|vainqueurs?|ganador(?:a|es)?|vincit(?:ore|ori|rice)|winnaars?|vencedor',
  ),
  'co-operative': spellings(
    '(?:is )?co ?op(?:erative)?(?: game)?',
    '(?:game )?(?:type|mode)|category',
  ),
  kind: spellings('kind'),
  ...Object.fromEntries(DETAIL_ROLES.map((role) => [role, spellings(headingOf(role))])),
  reason: spellings('reason'),
  season: spellings('season'),
}

/** These are the winner's only if players' names stand under them. */
const OVER_WINNERS = spellings(
  'won|wins?|result|outcome|victor|champ(?:ion)?|winning (?:team|side)|(?:1st|first)(?: place)?',
  'winner (?:is|of .*)|who won .*|tie ?break(?:er)? (?:winner|won by)|gewonnen(?: von| hat)?',
  'vinnare|vinner|vinder|voittaja|zwyciezca|vitez|победитель',
)

const NEEDED = ['player', 'first-name', 'last-name', 'date', 'game', 'score', 'place'] as const

/** What sheets often hold beside what we read. */
const OTHER_HEADINGS = spellings(
  'notes?|comments?|remarks?|memo|details|description|notizen|bemerkung(?:en)?|variant|expansions?',
  'winners?|winning .*|losers?|sieger|gewinner|wins|rating|host|referee|dealer|scorer|teacher',
  'location|venue|where|room|ort|weather|event|league|month|year|weekday|type|category',
  '(?:grand |sub ?)?totals?(?: .*)?|sum|summe|gesamt|average|avg|mean|median|margin|spread',
  '(?:high|highest|top|best|low|lowest|max|min|average|avg) (?:score|points)|highest|lowest',
  'duration(?: .*)?|length|minutes|mins|hours|play ?time|end|end time|fee|paid|price|cost',
  'clock|time control|(?:board )?size',
  'id|no|nr|number|row|index|count|(?:no|num|number) (?:of )?players|player count|unnamed \\d+',
  'e ?mail(?: address)?|user ?(?:name|id)|phone(?: number)?|mobile|guests|quantity|order(?: .*)?',
  '(?:score|points|place|round|game|column) ?\\d+',
)

/** The columns whose headings could mean `role`, the likeliest first. */
export function columnsFor(role: ColumnRole, headings: readonly string[]): number[] {
  const found = (HEADINGS[role] ?? []).flatMap((pattern) =>
    headings.flatMap((words, column) => (pattern.test(words) ? [column] : [])),
  )
  return [...new Set(found)]
}

export function mayHeadWinners(words: string): boolean {
  return OVER_WINNERS.some((pattern) => pattern.test(words))
}

export function isKnownHeading(words: string): boolean {
  return weighHeading(words) > 0
}

export function weighHeading(words: string): number {
  const fits = (patterns: Spellings = []): boolean => patterns.some((each) => each.test(words))
  if (NEEDED.some((role) => fits(HEADINGS[role]))) return 1
  return [...Object.values(HEADINGS), OTHER_HEADINGS].some((each) => fits(each)) ? 0.01 : 0
}
