import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { AUTOMATIC, type Scene, type Showing } from '@shared/protocol/screens'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'

/** With no screen connected, the panel's own display can show the room a scene in place of its pages. */
export const useThisDisplay = defineStore('this-display', () => {
  const room = useRoom()
  const navigation = useNavigation()
  const showing = shallowRef<Showing | null>(null)

  function show(wanted: Showing): void {
    if (room.screen.screens > 0 || room.role !== 'owner') return
    // No cards may be dealt behind it.
    if (navigation.atTable) navigation.open(navigation.page, navigation.section)
    showing.value = wanted
  }

  function close(): void {
    showing.value = null
  }

  watch(
    () => navigation.atTable,
    (atTable) => atTable && close(),
  )
  // The menu and the queue lead to other pages.
  navigation.$onAction(({ name }) => name === 'open' && close())
  watch([() => showing.value !== null, () => room.status], ([on], [wasOn]) => {
    if (on || wasOn) room.request('screen.on-panel', { on }).catch(() => undefined)
  })

  return { showing, show, close }
})

/** Until Esc. It does nothing while a screen is connected, or on a staff device. */
export function showOnThisDisplay(scene: Scene | 'automatic'): void {
  useThisDisplay().show(scene === 'automatic' ? AUTOMATIC : { kind: 'scenes', scenes: [scene] })
}
