import '../link/old-browsers'
import '../ui/colours.css'
import '../ui/base.css'
import './phone.css'
import { createPinia } from 'pinia'
import { createApp, watchEffect } from 'vue'
import { reportFaults } from '../link/faults'
import { guardInput } from '../ui/input-guard'
import { providePlayerTokens } from '../ui/show/player-tokens'
import { keepTime } from './clock'
import { keptToken } from '@renderer/link/phone/credentials'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneApp from './PhoneApp.vue'
import { stayConnected } from './waking'

guardInput()
const app = createApp(PhoneApp).use(createPinia())
reportFaults(app, keptToken)
const phone = usePhone()
providePlayerTokens(app, () => phone.views.playerTokens)
phone.start()
stayConnected()
keepTime()
watchEffect(() => {
  const { theme, reducedMotion } = phone.views.venue
  document.documentElement.dataset.theme = theme
  document.documentElement.dataset.motion = reducedMotion ? 'reduced' : 'full'
})
app.mount('#app')
