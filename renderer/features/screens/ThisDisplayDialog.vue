<script setup lang="ts">
import type { Scene } from '@shared/protocol/screens'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SceneChoices from './SceneChoices.vue'
import { showOnThisDisplay } from './this-display'

const emit = defineEmits<{ close: [] }>()

function choose(scene: Scene | 'automatic'): void {
  emit('close')
  showOnThisDisplay(scene)
}
</script>

<template>
  <ModalDialog title="This display" wide @close="emit('close')">
    <p class="hint">No screen is connected. What you choose fills this display until Esc.</p>
    <KeyButton hotkey="A" @press="choose('automatic')">The room’s scenes in turn</KeyButton>
    <SceneChoices @choose="choose" />
  </ModalDialog>
</template>
