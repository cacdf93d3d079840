import './old-browsers'
import './no-eval'
import { createPinia } from 'pinia'
import { createApp, watch, watchEffect, type Component } from 'vue'
import { keepAwake } from '../ui/keep-awake'
import { providePlayerTokens } from '../ui/show/player-tokens'
import { playWakingVideo } from '../ui/waking-video'
import { reportFaults } from './faults'
import { useRoom } from './room'
import { screenKey } from './screen-key'
import { skipOnAnyKey } from './skipping'
import { takeToken } from './token'
import '@fontsource-variable/bricolage-grotesque'
import '../ui/colours.css'
import '../ui/base.css'

export function startPage(page: 'referee' | 'screen', root: Component): void {
  const app = createApp(root).use(createPinia())
  const room = useRoom()
  reportFaults(app, () => room.token)
  providePlayerTokens(app, () => room.playerTokens)
  room.connect(takeToken(page), page === 'screen' ? screenKey() : undefined)
  watchEffect(() => {
    document.documentElement.dataset.theme = room.settings.theme
    document.documentElement.dataset.motion = room.settings.reducedMotion ? 'reduced' : 'full'
  })
  const isTablet = (): boolean => room.role === 'table' && room.everOnline
  watch(() => page === 'screen' || isTablet() || room.inUse, keepAwake, { immediate: true })
  // On any other device it might stop the café's music.
  if (!('wakeLock' in navigator)) watch(isTablet, playWakingVideo)
  // Every device waits to be paired on the screen's page.
  watchEffect(() => {
    if (page === 'screen' && (room.role === 'staff' || room.role === 'table')) {
      location.replace(`/referee/?device#token=${room.token}`)
    }
  })
  skipOnAnyKey()
  app.mount('#app')
}
