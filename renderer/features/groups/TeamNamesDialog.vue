<script setup lang="ts">
import { ref } from 'vue'
import { listed } from '@shared/base/text'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import type { TeamToName } from './team-naming'

const props = defineProps<{ teams: TeamToName[] }>()
const emit = defineEmits<{ close: [] }>()
const typed = ref(props.teams.map(({ name }) => name))

async function save(): Promise<void> {
  for (const [index, { name, rename }] of props.teams.entries()) {
    const wanted = typed.value[index]?.trim()
    if (wanted && wanted !== name && (await rename(wanted)) === undefined) return
  }
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="teams.length > 1 ? 'Rename the teams' : 'Rename the team'"
    @close="emit('close')"
  >
    <label v-for="({ name, members }, index) in teams" :key="index" class="field">
      <span class="hint clipped">{{ listed(members.map(isolated)) }}</span>
      <input
        v-model="typed[index]"
        v-focus="index === 0"
        :aria-label="`Name of ${name}`"
        :placeholder="name"
        autocomplete="off"
        dir="auto"
        @keydown.enter.exact="save"
      />
    </label>
    <template #actions>
      <KeyButton hotkey="Ctrl Enter" primary @press="save">Save</KeyButton>
    </template>
  </ModalDialog>
</template>
