<template>
  <i class="bare-chain" />
</template>

<style scoped>
/* A length of chain in the text's colour, as long as it is made and `--gauge` thick. */
.bare-chain {
  display: block;
  height: var(--gauge, 1em);
  background: currentcolor;
  -webkit-mask: url('./art/link.svg') left / auto 100% round no-repeat;
}
</style>
