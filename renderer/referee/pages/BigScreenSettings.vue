<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { changeSettings } from '@renderer/link/commands'
import { desktop, displays } from '../desktop'
import { useNotices } from '@renderer/link/notices'

const room = useRoom()
const notices = useNotices()

const remembered = computed(() => {
  const { projector } = room.settings
  if (typeof projector !== 'object') return null
  // Plugged in again, the same projector may have a new id.
  const inUse = displays.value.find(({ shows }) => shows === 'big-screen')
  return inUse ?? projector
})

const choice = computed({
  get: () => remembered.value?.id ?? (room.settings.projector as 'auto' | 'off'),
  set(chosen) {
    const display = displays.value.find(({ id }) => id === chosen)
    if (typeof chosen === 'string') changeSettings({ projector: chosen })
    else if (display) changeSettings({ projector: { id: display.id, label: display.label } })
  },
})

function openPopUp(): void {
  if (window.open(room.screenUrl, 'big-screen', 'popup,width=1280,height=720')) return
  notices.show('The browser blocked the pop-up. Allow it, or open the address below yourself.')
}
</script>

<template>
  <section class="box stack">
    <h2>Big screen</h2>
    <p class="hint">
      {{
        room.sharedDisplay
          ? 'No projector: the dealer view sits beside the panel.'
          : 'The big screen is on a display of its own.'
      }}
    </p>

    <label v-if="desktop" class="row">
      Show it
      <select v-model="choice">
        <option value="auto">on the other display, when there is one</option>
        <option v-for="{ id, label, width, height, shows } in displays" :key="id" :value="id">
          on {{ label }}, {{ width }}×{{ height
          }}{{ shows === 'panel' ? ' (the panel is here)' : '' }}
        </option>
        <option
          v-if="remembered && !displays.some(({ id }) => id === remembered?.id)"
          :value="remembered.id"
        >
          on {{ remembered.label }} (remembered)
        </option>
        <option value="off">beside the panel, always</option>
      </select>
    </label>

    <template v-else>
      <div class="row">
        <KeyButton @press="openPopUp">Open the big screen</KeyButton>
        <p class="hint">Drag it to the projector, and double-click it for full screen and sound.</p>
      </div>
      <p class="hint">Its address, which can only watch: {{ room.screenUrl }}</p>
    </template>
  </section>
</template>
