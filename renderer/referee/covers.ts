import { renamedBy } from '@shared/games/titles'
import { optionsOf } from '@renderer/games/options'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'

export function toggleBlank(): void {
  const blank = useRoom().screen.cover?.kind === 'blank'
  void send('screen.cover', { cover: blank ? null : { kind: 'blank' } })
}

/** Without `options`, it goes by those of the match on the table. */
export function showRules(game: string, options = optionsOf(useRoom().match)): void {
  const title = renamedBy(game, options)
  void send('screen.cover', { cover: { kind: 'rules', game, page: 0, title } })
}
