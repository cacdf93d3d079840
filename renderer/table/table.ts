import { defineStore } from 'pinia'
import { computed } from 'vue'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import { exampleMatch } from './example'
import { useMoves } from './moves'
import { changeTableSettings, freezeTable } from './table-commands'

/** An example is dealt by nobody, and says all that happens in it. */
const IN_AN_EXAMPLE = { playingToo: false, holdBackCall: false }

/** All that a game's components on the panel and the big screen may know and do. */
export const useTable = defineStore('table', () => {
  const room = useRoom()
  const moves = useMoves()
  const notices = useNotices()

  const onTablet = computed(() => room.role === 'table')
  const isExample = computed(() => exampleMatch() !== undefined)

  /** Undefined if it is refused. Keep it no longer than it is on show. */
  function fetchSecret(question: unknown): Promise<{ secret: unknown } | undefined> {
    return send('match.secret', { matchId: room.match?.id ?? '', question })
  }

  /** Shows the room something until the next move, or for `seconds`. Null ends it. */
  function spotlight(question: unknown, seconds?: number): void {
    void send('table.spotlight', { tableId: room.table?.id, question, seconds })
  }

  /** For what follows the referee's typing. If play has moved on, nobody needs to hear of it. */
  function spotlightQuietly(question: unknown, tableId = room.table?.id): Promise<boolean> {
    return room.request('table.spotlight', { tableId, question }).then(
      () => true,
      () => false,
    )
  }

  return {
    id: computed(() => room.table?.id),
    match: computed(() => exampleMatch() ?? room.match),
    /** The faces of the match's cards, by card id. */
    people: computed(() => (isExample.value ? BUILT_IN_DECK.people : room.people)),
    packs: computed(() => room.packs),
    settings: computed(() => ({ ...room.settings, ...(isExample.value && IN_AN_EXAMPLE) })),
    phoneSeats: computed(() => (!isExample.value && room.table?.phoneSeats) || []),
    /** Whether this is the table's own tablet, which is in the players' hands. */
    onTablet,
    /** The seats whose secrets this page is not given, since they have phones. */
    privateSeats: computed(() => (onTablet.value && room.tablet?.privateSeats) || []),
    /** Whether the match is past a tablet's changing. */
    needsStaff: computed(() => {
      const { finished, amendment } = room.match ?? {}
      return onTablet.value && Boolean(amendment ?? (finished && room.table?.sitting?.heat))
    }),
    /** Where a player with no phone looks at a secret. */
    coverPlace: computed(() => (room.table?.hasTablet ? 'on the tablet' : 'at the laptop')),
    /** Whether the room is looking at the panel's own display. */
    sharedDisplay: computed(() => room.sharedDisplay),

    /** Resolves to whether the move was made. `newcomer` names the player of a new seat. */
    play: (move: unknown, newcomer?: string) => moves.make(move, newcomer),
    saving: computed(() => moves.saving),
    /** It rises with each of this panel's moves, and not with a phone's or a timer's. */
    movesMade: computed(() => moves.made),

    fetchSecret,
    spotlight,
    spotlightQuietly,
    freeze: (frozen: boolean) => freezeTable(frozen),
    changeSettings: changeTableSettings,
    notify: (message: string) => notices.show(message),
  }
})
