<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'

const room = useRoom()
const saved = computed(() => room.wifi ?? { name: '', password: '' })
const typed = ref({ ...saved.value })
watch(saved, (wifi) => (typed.value = { ...wifi }))

const changed = computed(
  () => typed.value.name !== saved.value.name || typed.value.password !== saved.value.password,
)

function save(): void {
  const isEmpty = !typed.value.name && !typed.value.password
  if (changed.value) void send('devices.wifi', { wifi: isEmpty ? null : typed.value })
}
</script>

<template>
  <section class="box stack">
    <h2>Wi-Fi</h2>
    <p class="hint">
      Beside the join code, screens show this network and its password, with a QR code that joins
      it. Type both exactly as the router has them.
    </p>
    <div class="row fields">
      <label class="field">
        Network name
        <input v-model="typed.name" spellcheck="false" @keydown.enter="save" />
      </label>
      <label class="field">
        Password, if it has one
        <input v-model="typed.password" spellcheck="false" @keydown.enter="save" />
      </label>
      <KeyButton :disabled="!changed" @press="save">
        {{ changed || !room.wifi ? 'Save' : 'Saved' }}
      </KeyButton>
      <KeyButton v-if="room.wifi" @press="send('devices.wifi', { wifi: null })">Clear</KeyButton>
    </div>
  </section>
</template>

<style scoped>
.fields {
  flex-wrap: wrap;
  align-items: end;
}

.field {
  flex: 1 1 14rem;
}
</style>
