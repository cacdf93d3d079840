import { startPage } from '../link/start-page'
import { onDevice } from '../link/token'
import '../ui/controls.css'
import { guardInput } from '../ui/input-guard'
import { listenForKeys } from '../ui/keys'
import { catchLostFocus } from '../ui/lost-focus'
import { ignoreStrayFiles } from '../ui/stray-files'
import RefereeApp from './RefereeApp.vue'
import './device.css'

document.documentElement.toggleAttribute('data-device', onDevice)
guardInput()
listenForKeys()
catchLostFocus()
ignoreStrayFiles()
startPage('referee', RefereeApp)
