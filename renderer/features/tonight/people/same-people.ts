import { areAlike } from '@shared/league/alike'
import { playersMeant } from '@shared/league/names'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { useConfirmations } from '@renderer/link/confirmations'
import { isNewName } from '@renderer/features/players/new-names'

/** Before a deck's people are checked in: an Ana who is here already may be its Ana Silva. */
export async function askWhoIsHereAlready(cardNames: string[]): Promise<void> {
  const { players, evening } = useRoom()
  const onDeck = cardNames.flatMap((name) => playersMeant(name, players)).map(({ id }) => id)
  const others = evening?.attendees.filter(({ id }) => !onDeck.includes(id)) ?? []
  const unclaimed = new Set(cardNames.filter((name) => isNewName(name, players)))
  for (const { id: playerId, name: here } of others) {
    for (const name of [...unclaimed].filter((each) => areAlike(each, here))) {
      const warning = `${isolated(here)} is here, and the deck has ${isolated(name)}. If they are one person, the card’s name is kept.`
      if (!(await useConfirmations().ask('confirm-same-person', warning))) continue
      await send('player.rename', { playerId, name })
      unclaimed.delete(name)
      break
    }
  }
}
