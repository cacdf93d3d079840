import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { titleOf } from '@shared/games/titles'
import { edited, presetFor, type SheetEdit } from '@shared/score-sheets/edits'
import { AWARDED, type LiveSheet } from '@shared/score-sheets/live-sheet'
import type { SheetHeading } from '../../store/score-sheets'
import type { Basics } from '../basics'
import { playerCalled } from '../players'
import { seriesSetFor } from './heat-series'

export function knownSheet({ store }: Basics, id: string): SheetHeading {
  return store.scoreSheets.byId(id) ?? refuseClosed()
}

export function refuseClosed(): never {
  refuse('no-such-sheet', 'That score sheet has been saved, handed in or discarded.')
}

export function editSheet(basics: Basics, heading: SheetHeading, edits: SheetEdit[]): void {
  const { store } = basics
  const before = store.scoreSheets.read(heading)
  const bestOf = seriesSetFor(store, heading.heat)
  const after = edits.reduce((sheet, edit) => {
    if (edit.type === 'form' && bestOf && edit.form.bestOf !== bestOf) {
      refuse('sheet', `This heat is the best of ${bestOf}, as its tournament is set up.`)
    }
    if (edit.type !== 'game') return edited(sheet, edit)
    if (heading.heat) refuse('sheet', 'A heat’s game is its tournament’s.')
    const library = store.games.library()
    const game = titleOf(library.gameNamed(edit.game))
    return presetFor({ ...sheet, game }, library.scoringOf(game))
  }, before)
  store.transaction(() => writeSheet(basics, heading.id, before, after))
}

/** Call it within a transaction. */
export function writeSheet(
  basics: Basics,
  id: string,
  before: LiveSheet | null,
  after: LiveSheet,
): void {
  basics.store.scoreSheets.change(id, before, after, (name) => {
    // A name that could mean two people is asked about when the sheet is saved.
    const player = attempt(() => playerCalled(basics, name))
    return player instanceof Refusal ? null : (player?.id ?? null)
  })
}

/** For a tablet or a phone. `picksPlayers` is for a game at no table, where nobody else has said who played. */
export function checkGuestEdits(
  basics: Basics,
  { heat, players }: SheetHeading,
  edits: SheetEdit[],
  picksPlayers = false,
): void {
  const isAllowed = (edit: SheetEdit): boolean => {
    switch (edit.type) {
      case 'cell':
        return edit.slot !== AWARDED
      case 'date':
        return false
      case 'sides':
      case 'outcome':
        return !heat
      case 'team':
        return !heat && edit.name === undefined
      case 'player': {
        const onlyMoves = edit.name === undefined && edit.off === undefined
        const isOnIt = players.some(({ key }) => key === edit.key)
        return !heat && (picksPlayers || (onlyMoves && isOnIt))
      }
      default:
        return true
    }
  }
  for (const edit of edits) {
    if (!isAllowed(edit)) refuse('not-allowed', 'Only the staff can change that. Ask them.')
    if (edit.type !== 'player' || edit.name === undefined) continue
    const status = playerCalled(basics, edit.name)?.status ?? 'erased'
    if (status === 'erased') {
      refuse('no-such-player', `${edit.name} is not on the list. Ask the host to add them.`)
    }
  }
}
