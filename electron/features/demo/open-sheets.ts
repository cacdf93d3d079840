import { drawIndex } from '@shared/base/random'
import { at } from '@shared/base/seats'
import { edited, presetFor, type SheetEdit } from '@shared/score-sheets/edits'
import {
  newSheet,
  playerKey,
  pointsSlot,
  teamKey,
  type LiveSheet,
} from '@shared/score-sheets/live-sheet'
import { localDate } from '../../store/sessions/sessions'
import { sitDown, type Demo, type DemoTable } from './evenings'
import { PLAYED } from './plays'

const QUIZ_TEAMS = ['The Tea Leaves', 'Window Seat', 'Late Again', 'Second Guessers', 'Scone Age']
const QUIZ_ROUNDS = 3

/** A table that has written down the first half of its categories, or of its rounds. */
export function playHalf(
  demo: Demo,
  table: DemoTable,
  title: 'Wingspan' | 'Skull King',
  startedAt: number,
): void {
  const { lines } = PLAYED[title].play(demo.random, table.players)
  const edits = lines.flatMap(({ cells, rounds = [] }, seat) => {
    const figures = cells?.[0] ?? rounds
    return figures
      .slice(0, figures.length / 2)
      .map((figure, index) =>
        cell(playerKey(seat), cells ? pointsSlot(0, index) : pointsSlot(index), figure),
      )
  })
  const sittingId = sitDown(demo, table, title, startedAt)
  const id = keep(demo, sittingId, { ...newSheet(table.players), game: title }, edits)
  for (const seat of table.players.keys()) {
    demo.store.scoreSheets.setSitter(id, playerKey(seat), demo.idOf(at(table.players, seat)))
  }
}

/** Its teams are not of the league, so they have no players. */
export function startQuiz(demo: Demo): void {
  const edits = QUIZ_TEAMS.flatMap((name, index): SheetEdit[] => [
    { type: 'team', key: teamKey(index), name },
    ...Array.from({ length: QUIZ_ROUNDS }, (_, round) =>
      cell(teamKey(index), pointsSlot(round), 4 + drawIndex(demo.random, 7)),
    ),
  ])
  keep(demo, null, { ...newSheet(), game: 'Pub quiz' }, edits)
}

function cell(line: string, slot: string, figure: number | null): SheetEdit {
  return { type: 'cell', line, slot, text: String(figure ?? '') }
}

function keep(demo: Demo, sittingId: string | null, blank: LiveSheet, edits: SheetEdit[]): string {
  const { store, world, idOf } = demo
  const id = world.newId()
  const preset = presetFor(blank, store.games.library().scoringOf(blank.game))
  store.scoreSheets.add(id, localDate(world.now()), { sittingId })
  store.scoreSheets.change(id, null, edits.reduce(edited, preset), idOf)
  return id
}
