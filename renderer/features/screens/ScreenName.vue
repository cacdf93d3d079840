<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { LONGEST_SCREEN_NAME, type ScreenRow } from '@shared/protocol/screens'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'

const props = defineProps<{ screen: ScreenRow }>()

const typed = ref(props.screen.name)
const changed = computed(() => typed.value.trim() !== props.screen.name)
watch(
  () => props.screen.name,
  (name) => (typed.value = name),
)

function rename(): void {
  if (changed.value) void send('screen.rename', { screenId: props.screen.id, name: typed.value })
}
</script>

<template>
  <form class="row" @submit.prevent="rename">
    <input v-model="typed" aria-label="The screen’s name" :maxlength="LONGEST_SCREEN_NAME" />
    <KeyButton :disabled="!changed" @press="rename">Rename</KeyButton>
    <!-- A display that is in use would come straight back as a new screen. -->
    <KeyButton
      v-if="!(screen.display && screen.connected)"
      @press="send('screen.forget', { screenId: screen.id })"
    >
      Forget this screen
    </KeyButton>
  </form>
</template>

<style scoped>
form {
  flex-wrap: wrap;
}
</style>
