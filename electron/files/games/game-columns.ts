import { cellAt, sampleOf, type Cell, type Grid, type Row } from '../sheets/grid'
import { findTable, headingWords, isValue, type Table } from '../sheets/header'
import { refuseFile } from '../sheets/limits'
import { countsIn } from './game-cells'

/** Each role's headings with no spaces, the surest first. BoardGameGeek's are among them. */
const HEADINGS = {
  title:
    'objectname title gametitle game boardgame gamename name games boardgames titles titel spiel jeu',
  original: 'originalname originaltitle',
  players: 'players playercount numberofplayers noofplayers ofplayers playerrange spieler joueurs',
  fewest: 'minplayers minimumplayers playersmin fewestplayers minplayercount min',
  most: 'maxplayers maximumplayers playersmax mostplayers maxplayercount max',
  minutes:
    'playingtime playtime minutes mins length duration time gamelength playtimeminutes timeminutes ' +
    'timeinminutes lengthinminutes hours dauer duree',
  longest: 'maxplaytime maxtime maxminutes',
  shortest: 'minplaytime mintime minminutes',
  copies: 'copies quantity qty copiesowned numberofcopies noofcopies ofcopies count stock anzahl',
  owned: 'own owned',
  wanted: 'wishlist',
  sold: 'prevowned previouslyowned',
  kind: 'itemtype type',
  expansion: 'expansion isexpansion',
  /** One entry of a BoardGameGeek collection. */
  entry: 'collid',
}

export type GameRole = keyof typeof HEADINGS

const KNOWN = new Set(Object.values(HEADINGS).flatMap((words) => words.split(' ')))
const OF_RESULTS = /^(?:player(?:\d+|name)?|winners?|wonby|place|1st)$/
const OF_EVENINGS = /^(?:date|dateplayed|played|when|day|week|evening|night|timestamp|datum|fecha)$/
const OF_PEOPLE = /^(?:email(?:address)?|(?:first|last|sur)name|rsvp)$/

const keyOf = (heading: Cell): string => headingWords(heading).replaceAll(' ', '')

export function isTitleHeading(cell: Cell): boolean {
  return HEADINGS.title.split(' ').includes(keyOf(cell))
}

/** Which column of a grid holds what about its games. */
export class GameColumns {
  readonly table: Table
  private readonly keys: string[]
  private readonly columns = new Map<string, number>()

  constructor(grid: Grid) {
    this.table = findTable(grid, (words) => Number(KNOWN.has(words.replaceAll(' ', ''))))
    this.keys = this.table.headers.map(keyOf)
    for (const [role, words] of Object.entries(HEADINGS)) {
      const heading = words.split(' ').find((key) => this.keys.includes(key))
      if (heading) this.columns.set(role, this.keys.indexOf(heading))
    }
  }

  has(...roles: GameRole[]): boolean {
    return roles.some((role) => this.columns.has(role))
  }

  cell(row: Row, role: GameRole): Cell {
    return cellAt(row, this.columns.get(role) ?? -1)
  }

  header(role: GameRole): string {
    return this.table.headers[this.columns.get(role) ?? -1] ?? ''
  }

  /** What else it plainly is, since each of those rows would be taken for a copy of a game. */
  otherKind(): 'results' | 'players' | null {
    if (this.has('copies', 'owned') && keyOf(this.header('title')) !== 'name') return null
    if (this.keys.some((key) => OF_PEOPLE.test(key))) return 'players'
    const isDated = this.keys.some((key) => OF_EVENINGS.test(key)) && !this.countsPlayers()
    const namesPlayers = this.has('players') && !this.countsPlayers()
    return isDated || namesPlayers || this.keys.some((key) => OF_RESULTS.test(key))
      ? 'results'
      : null
  }

  /** Whether it could be nothing but a list of games. */
  isPlainlyGames(): boolean {
    const isOfEvents = this.keys.some((key) => OF_EVENINGS.test(key) || OF_RESULTS.test(key))
    if (!this.has('title') || this.otherKind() || isOfEvents) return false
    const title = keyOf(this.header('title'))
    if (title === 'objectname') return this.has('owned')
    if (title === 'name')
      return this.countsPlayers() && this.has('minutes') && !this.hasOtherFigures()
    if (keyOf(this.header('copies')) === 'copies') return true
    return (this.has('owned') || this.countsPlayers()) && !this.hasOtherFigures()
  }

  /** Under a heading that is not a game's, they may be dates of play or somebody's scores. */
  private hasOtherFigures(): boolean {
    const { rows } = this.table
    return this.keys.some(
      (key, column) => !KNOWN.has(key) && sampleOf(rows, column, 5).some(isValue),
    )
  }

  private countsPlayers(): boolean {
    if (!this.has('players')) return this.has('fewest') && this.has('most')
    const cells = sampleOf(this.table.rows, this.columns.get('players') ?? -1)
    return cells.filter(countsIn).length >= cells.length / 2
  }
}

/** For the imports of players and results. A workbook may hold the shelf beside those. */
export function refuseIfGames(fileName: string, grids: Grid[]): void {
  if (!grids.every((grid) => new GameColumns(grid).isPlainlyGames())) return
  refuseFile(fileName, 'it is a list of games. Import it in the Library, or with “import games”.')
}
