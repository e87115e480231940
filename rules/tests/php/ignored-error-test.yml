id: php-ignored-error
valid:
  - |
    <?php
    function solve($n) {
        return file_get_contents($n);
    }
invalid:
  - |
    <?php
    function solve($n) {
        return @file_get_contents($n);
    }
