<script setup lang="ts">
import { ClipboardList, Dices, EyeOff, Laptop, ListOrdered, Sparkles, Unplug } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { ScreenRow } from '@shared/protocol/screens'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import AddScreenDialog from './AddScreenDialog.vue'
import MessageDialog from './MessageDialog.vue'
import ScreenButton from './ScreenButton.vue'
import ScreenDialog from './ScreenDialog.vue'
import ThisDisplayDialog from './ThisDisplayDialog.vue'
import { showingText } from './wording'

const ICONS = {
  automatic: Sparkles,
  blank: EyeOff,
  table: Dices,
  sheet: ClipboardList,
  scenes: ListOrdered,
}

const room = useRoom()
const dialog = ref<'add' | 'message' | 'this-display' | null>(null)
const openId = ref<string | null>(null)

const opened = computed(() => room.screens.find(({ id }) => id === openId.value))
const offersThisDisplay = computed(() => room.screen.screens === 0 && room.role === 'owner')
const keyed = computed(() =>
  offersThisDisplay.value
    ? undefined
    : (room.screens.find(({ connected }) => connected) ?? room.screens[0]),
)

function textOf(screen: ScreenRow): string {
  const shows = showingText(screen, room)
  return screen.connected || screen.display === 'off' ? shows : `Not connected · ${shows}`
}
</script>

<template>
  <section class="box stack" aria-label="Screens">
    <header class="row">
      <h2 class="grow">Screens</h2>
      <KeyButton class="minor" @press="dialog = 'message'">Message</KeyButton>
      <KeyButton
        v-if="room.role === 'owner'"
        class="minor"
        aria-label="Add a screen"
        @press="dialog = 'add'"
      >
        Add
      </KeyButton>
    </header>
    <p v-if="room.privateEvents?.news?.blanksScreens" class="warning">
      Every screen is blank until you have dealt with the private event.
    </p>
    <ScreenButton
      v-if="offersThisDisplay"
      name="This display"
      shows="Show the room a scene"
      :icon="Laptop"
      hotkey="V"
      lit
      @press="dialog = 'this-display'"
    />
    <ScreenButton
      v-for="screen in room.screens"
      :key="screen.id"
      :name="screen.name"
      :shows="textOf(screen)"
      :icon="screen.connected ? ICONS[screen.showing.kind] : Unplug"
      :lit="screen.connected"
      :hotkey="screen === keyed ? 'V' : undefined"
      @press="openId = screen.id"
    />
    <p v-if="!offersThisDisplay && room.screens.length === 0" class="hint">
      None yet. They are added on the host’s computer.
    </p>
    <p v-if="room.settings.message" class="hint clipped">
      “<bdi>{{ room.settings.message }}</bdi
      >”
    </p>
  </section>

  <!-- Outside the box, whose small title and margins they would take on. -->
  <ScreenDialog v-if="opened" :screen="opened" @open="openId = $event" @close="openId = null" />
  <ThisDisplayDialog v-else-if="dialog === 'this-display'" @close="dialog = null" />
  <MessageDialog v-else-if="dialog === 'message'" @close="dialog = null" />
  <AddScreenDialog v-else-if="dialog === 'add'" @close="dialog = null" />
</template>

<style scoped>
section.stack {
  gap: 0.2rem;
}
</style>
