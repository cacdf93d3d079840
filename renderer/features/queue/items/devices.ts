import { usePairing } from '@renderer/features/devices/pairing'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import type { QueueItem } from '../item'

/** Granting a role is never one slip of a finger, so the yellow button only opens the choice. */
export function askingDevices(): QueueItem[] {
  const choose = { label: 'Pair it', act: () => (usePairing().shown = true) }
  return useRoom().devices.asking.map((number) => ({
    id: `device ${number}`,
    text: `A device that shows ${number} is asking to pair.`,
    brief: 'a device to pair',
    action: choose,
    others: [{ label: 'Turn away', act: () => send('devices.turn-away', { number }) }],
    inPlace: choose,
    needs: 'devices.pair',
  }))
}
