id: php-placeholder
valid:
  - |
    <?php
    function solve($n) {
        // Your code here
        return $n * 2;
    }
  - |
    <?php
    function solve($n) {
        return 0;
    }
invalid:
  - |
    <?php
    function solve($n) {
        // TODO: write the solution
        return 0;
    }
  - |
    <?php
    function solve($n) {
        throw new Exception("Not implemented");
    }
