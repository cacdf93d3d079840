import { ref } from 'vue'
import type { PhoneRow } from '@shared/protocol/phones'
import { useGuests } from '@renderer/features/phones/guests'
import { send } from '@renderer/link/commands'
import { isolated } from '@renderer/ui/wording'
import type { QueueItem } from '../item'

export const listingKnocks = ref(false)

const list = (): void => void (listingKnocks.value = true)

export function knocks(): QueueItem[] {
  const { waiting } = useGuests()
  return [
    ...waiting.filter(({ replaces }) => !replaces).map((phone) => knock(phone, waiting.length)),
    ...waiting.filter(({ replaces }) => replaces).map(secondPhone),
  ]
}

function knock({ id: phoneId, name, playerId }: PhoneRow, waiting: number): QueueItem {
  const letIn = { label: `Let ${isolated(name)} in`, act: () => send('phones.admit', { phoneId }) }
  return {
    id: `knock ${phoneId}`,
    text: `${isolated(name)} is asking to join by phone.`,
    detail: playerId ? undefined : 'The name is new here.',
    brief: `${isolated(name)}’s phone to let in`,
    action: { ...letIn, label: 'Let them in' },
    others: [
      ...(waiting > 1 ? [{ label: `See all ${waiting}`, act: list }] : []),
      { label: 'Turn away', act: () => send('phones.remove', { phoneId }) },
    ],
    inPlace: letIn,
    needs: 'phones.admit',
  }
}

/** Taking a name from another phone is never one slip of a finger. */
function secondPhone({ id, name }: PhoneRow): QueueItem {
  const check = { label: `Check ${isolated(name)}’s phone`, act: list }
  return {
    id: `second phone ${id}`,
    text: `A second phone is asking to join as ${isolated(name)}.`,
    brief: `${isolated(name)}’s second phone to check`,
    action: check,
    inPlace: check,
    needs: 'phones.admit',
  }
}
