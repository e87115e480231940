id: php-suppression
valid:
  - |
    <?php
    function solve($n) {
        // Ignore the sign.
        return $n;
    }
  - |
    <?php
    function solve($n) {
        return "NOSONAR";
    }
invalid:
  - |
    <?php
    function solve($n) {
        return $n;  // phpcs:ignore
    }
