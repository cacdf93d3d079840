<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { useNavigation } from '@renderer/table/navigation'
import { isTextField } from '@renderer/ui/fields'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'

const navigation = useNavigation()

const leave = (): void => navigation.open('tonight')

// Esc first backs out of whatever is half done: a ruling, a cover, or a field that is being typed in.
useKeys({
  keys: () => (isTextField(document.activeElement) ? [] : ['Esc']),
  press: leave,
  fallback: true,
})
</script>

<template>
  <KeyButton title="Back to Tonight. Play goes on" @press="leave">
    <span class="way"
      ><span role="img" aria-label="Back to Tonight " class="way"><ArrowLeft :size="18" /></span
      ><kbd>Esc</kbd></span
    >
  </KeyButton>
</template>

<style scoped>
.way {
  display: flex;
  align-items: center;
  gap: 0.15rem;
}

kbd {
  font: inherit;
  font-size: 0.8rem;
  font-weight: 600;
}
</style>
